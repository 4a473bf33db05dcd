// Runs a service in a worker, or on the main thread where workers are forbidden.
import { expose, type Remote, wrap } from "comlink";
import { isTrap, rethrow } from "../core/error.js";
import type { Core } from "../core/instance.js";
import { freshCore, wasmBytes } from "../core/wasm.js";

interface Host<Service> {
  service: Remote<Service>;
  /** Ends the service and frees its memory. Pending calls never resolve. */
  close(): void;
}

/** A worker that is killed sends no event, so one that does not reply for this long is assumed dead. */
const TIMEOUT_MILLISECONDS = 3000;
/** After this many workers have died on one call, it is made on this thread. */
const MAX_ATTEMPTS = 3;

const TIMED_OUT = Symbol();

function withTimeout<T>(answer: Promise<T>, milliseconds: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, milliseconds, TIMED_OUT);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function inWorker<Service>(spawn: () => Worker): Promise<Host<Service>> {
  const worker = spawn();
  try {
    // If a CSP forbids the worker, WebKit throws in `spawn`; other browsers fire an error event.
    const failed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
    const start = wrap<(bytes: Uint8Array) => object>(worker);
    // A busy phone is slow to start a worker, and the fallback makes the page less responsive.
    const service = await withTimeout(Promise.race([start(wasmBytes()), failed]), 3 * TIMEOUT_MILLISECONDS);
    return { service: service as Remote<Service>, close: () => worker.terminate() };
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** Calls still go through a message channel, so that the page can handle events between them. */
async function onThisThread<Service>(create: (core: Core) => Service): Promise<Host<Service>> {
  const { port1, port2 } = new MessageChannel();
  expose(create(freshCore()), port1);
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
function openHost<Service>(spawn: () => Worker, create: (core: Core) => Service): Promise<Host<Service>> {
  return inWorker<Service>(spawn).catch(() => onThisThread(create));
}

/** A host that starts at the first call, and is replaced when its worker dies or its core traps. */
export class RestartingHost<Service> {
  private host: Promise<Host<Service>> | undefined;

  constructor(
    private readonly spawn: () => Worker,
    private readonly create: (core: Core) => Service,
  ) {}

  /**
   * Makes one short call; the next must wait for its answer. If the worker dies, `work` is run again with a new
   * service, which knows nothing of earlier calls. The core's errors become `PuzzleError`.
   */
  async call<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    for (let deaths = 0; ; deaths++) {
      this.host ??= deaths < MAX_ATTEMPTS ? openHost(this.spawn, this.create) : onThisThread(this.create);
      const host = this.host;
      const { service } = await host.catch((error: unknown) => {
        this.close();
        throw error;
      });
      try {
        // The timeout doubles, in case the call is only slow.
        return await withTimeout(work(service), TIMEOUT_MILLISECONDS << deaths);
      } catch (thrown) {
        if (host !== this.host) return new Promise(() => {});
        if (thrown === TIMED_OUT || isTrap(thrown)) this.close();
        if (thrown !== TIMED_OUT) rethrow(thrown);
      }
    }
  }

  /** Frees the memory. A pending call may never resolve; a later call starts a new worker. */
  close(): void {
    this.host?.then((host) => host.close()).catch(() => {});
    this.host = undefined;
  }
}
