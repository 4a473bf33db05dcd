// A place for a service to run without holding up the page.
import { expose, type Remote, wrap } from "comlink";
import { freshCore, wasmBytes } from "./core.js";
import type { Core } from "./instance.js";

export interface Host<Service> {
  service: Remote<Service>;
  /** Ends the service and gives its memory back. Calls that are under way never answer. */
  close(): void;
}

async function inWorker<Service>(spawn: () => Worker): Promise<Host<Service>> {
  const worker = spawn();
  try {
    // Where a policy forbids the worker, WebKit has thrown by now; the others send a bare error event.
    const refused = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
    const start = wrap<(bytes: Uint8Array) => object>(worker);
    const service = (await Promise.race([start(wasmBytes()), refused])) as Remote<Service>;
    return { service, close: () => worker.terminate() };
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** Each call goes through a message channel all the same, so the page gets a turn between any two. */
function onThisThread<Service>(service: Service): Host<Service> {
  const { port1, port2 } = new MessageChannel();
  expose(service, port1);
  const close = (): void => {
    port1.close();
    port2.close();
  };
  return { service: wrap<Service>(port2), close };
}

/**
 * Starts a service on a core of its own: in the worker from `spawn`, which must `serve` the same service, or
 * where workers are forbidden on this thread. So each of its calls has to be short.
 */
export function openHost<Service>(spawn: () => Worker, create: (core: Core) => Service): Promise<Host<Service>> {
  return inWorker<Service>(spawn).catch(() => onThisThread(create(freshCore())));
}
