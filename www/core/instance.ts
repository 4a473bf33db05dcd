// Kept apart from the wasm's bytes, so that a worker can be built without a second copy of them.
import { createGlue } from "../generated/glue.js";

/** What the Rust core exports. */
export type Core = typeof import("../generated/core.js");

/** A core with a memory of its own, which is freed when nothing refers to it any more. */
export function instantiate(module: WebAssembly.Module): Core {
  const glue = createGlue();
  const { exports } = new WebAssembly.Instance(module, {
    "./core_bg.js": glue as unknown as WebAssembly.ModuleImports,
  });
  glue.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return glue;
}
