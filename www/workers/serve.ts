// The worker's side of host.ts.
import { expose, proxy } from "comlink";
import { type Core, instantiate } from "../core/instance.js";

/** Waits for the wasm's bytes, then exposes the service that `create` builds on them. */
export function serve(create: (core: Core) => object): void {
  expose((bytes: Uint8Array<ArrayBuffer>) => proxy(create(instantiate(new WebAssembly.Module(bytes)))));
}
