// The worker's side of host.ts.
import { expose, proxy } from "comlink";
import { type Core, instantiate } from "../core/instance.js";

export interface WorkerEntry {
  /** A blob URL that the worker created. The browser revokes it when the worker ends. */
  livenessUrl: string;
  /** Builds the service on the wasm's bytes. */
  start(bytes: Uint8Array<ArrayBuffer>): object;
}

export function serve(create: (core: Core) => object): void {
  expose({
    livenessUrl: URL.createObjectURL(new Blob()),
    start: (bytes) => proxy(create(instantiate(new WebAssembly.Module(bytes)))),
  } satisfies WorkerEntry);
}
