// The site's wasm and its bindings. In the site's build, www/core imports these in place of the generated ones.
import { createGlue as smallGlue } from "../generated/small/glue.js";
import { deflated as smallWasm } from "../generated/small/wasm.js";

export let createGlue: () => unknown = smallGlue;
export let deflated: string = smallWasm;

export function setCore(glue: typeof createGlue, wasm: string): void {
  createGlue = glue;
  deflated = wasm;
}
