// The worker's side of host.ts.
import { expose, proxy } from "comlink";
import { type Core, instantiate } from "../core/instance.js";

export interface WorkerEntry {
  /** A blob URL that the worker created. The browser revokes it when the worker ends. */
  livenessUrl: string;
  /** Takes a Web Lock named `livenessUrl`, and holds it until the worker ends. False where there are no locks. */
  holdLock(): Promise<boolean>;
  /** Builds the service on the wasm's bytes. */
  start(bytes: Uint8Array<ArrayBuffer>): object;
}

export function serve(create: (core: Core) => object): void {
  const livenessUrl = URL.createObjectURL(new Blob());
  expose({
    livenessUrl,
    holdLock: () =>
      new Promise<boolean>((resolve, reject) => {
        navigator.locks.request(livenessUrl, () => new Promise(() => resolve(true))).catch(reject);
      }).catch(() => false),
    start: (bytes) => proxy(create(instantiate(new WebAssembly.Module(bytes)))),
  } satisfies WorkerEntry);
}
