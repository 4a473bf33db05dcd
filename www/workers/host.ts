// A place for a service to run without holding up the page.
import { expose, type Remote, wrap } from "comlink";
import { isTrap, rethrow } from "../core/error.js";
import type { Core } from "../core/instance.js";
import { freshCore, wasmBytes } from "../core/wasm.js";

interface Host<Service> {
  service: Remote<Service>;
  /** Ends the service and gives its memory back. Calls that are under way never answer. */
  close(): void;
}

/** A worker that is killed sends no event, so one that is silent for this long is taken for dead. */
const SILENCE_MILLISECONDS = 3000;
/** After this many workers have died on one call, it is made on this thread. */
const MOST_WORKERS = 3;

const SILENT = Symbol();

function unlessSilent<T>(answer: Promise<T>, milliseconds: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, milliseconds, SILENT);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function inWorker<Service>(spawn: () => Worker): Promise<Host<Service>> {
  const worker = spawn();
  try {
    // Where a policy forbids the worker, WebKit has thrown by now; the others send a bare error event.
    const refused = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
    const start = wrap<(bytes: Uint8Array) => object>(worker);
    // A busy phone is slow to start a worker, and giving up on it costs the page its smoothness.
    const service = await unlessSilent(Promise.race([start(wasmBytes()), refused]), 3 * SILENCE_MILLISECONDS);
    return { service: service as Remote<Service>, close: () => worker.terminate() };
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** Each call goes through a message channel all the same, so the page gets a turn between any two. */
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
   * service, which knows nothing of earlier calls. What the core refuses becomes a `PuzzleError`.
   */
  async call<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    for (let deaths = 0; ; deaths++) {
      this.host ??= deaths < MOST_WORKERS ? openHost(this.spawn, this.create) : onThisThread(this.create);
      const host = this.host;
      const { service } = await host.catch((error: unknown) => {
        this.close();
        throw error;
      });
      try {
        // The wait doubles, in case the call is only slow.
        return await unlessSilent(work(service), SILENCE_MILLISECONDS << deaths);
      } catch (thrown) {
        if (host !== this.host) return new Promise(() => {});
        if (thrown === SILENT || isTrap(thrown)) this.close();
        if (thrown !== SILENT) rethrow(thrown);
      }
    }
  }

  /** Gives the memory back. A call that is under way may never answer; a later one starts afresh. */
  close(): void {
    this.host?.then((host) => host.close()).catch(() => {});
    this.host = undefined;
  }
}
