// Runs a service in a worker, or on the main thread where workers are forbidden.
import { expose, type Remote, wrap } from "comlink";
import { isTrap, rethrow } from "../core/error.js";
import type { Core } from "../core/instance.js";
import { freshCore, wasmBytes } from "../core/wasm.js";
import type { WorkerEntry } from "./serve.js";

interface Host<Service> {
  service: Remote<Service>;
  /** Settles as `answer` does, or rejects with `DEAD` if the worker dies first. */
  watch<T>(answer: Promise<T>): Promise<T>;
  /** Ends the service and frees its memory. Pending calls never resolve. */
  close(): void;
}

/** How long a worker may take to start. A busy phone is slow, and the fallback makes the page less responsive. */
const START_SECONDS = 9;
/** How long a call may take before the page checks that its worker is alive. */
const CALL_SECONDS = 3;
/** After this many workers have died on one call, it is made on this thread. */
const MAX_ATTEMPTS = 3;

const DEAD = Symbol();

/**
 * Waits for a worker's answer. A dead worker sends no event and a busy one cannot reply, so after `seconds` this
 * calls `isAlive` once a second. Unless that gives a truthy value, it rejects with `DEAD`.
 */
function watch<T>(answer: Promise<T>, seconds: number, isAlive?: () => Promise<unknown>): Promise<T> {
  let timer: number;
  return new Promise<T>((resolve, reject) => {
    // Counts ticks instead of elapsed time, so that time spent in a frozen tab does not count.
    let ticks = 0;
    timer = window.setInterval(async () => {
      if (++ticks >= seconds && !(await isAlive?.().catch(() => false))) reject(DEAD);
    }, 1000);
    answer.then(resolve, reject);
  }).finally(() => clearInterval(timer));
}

async function inWorker<Service>(spawn: () => Worker, isRetry: boolean): Promise<Host<Service>> {
  const worker = spawn();
  try {
    // If a CSP forbids the worker, WebKit throws in `spawn`; other browsers fire an error event.
    const failed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
    const entry = wrap<WorkerEntry>(worker);
    // A lock can keep a page out of the back/forward cache, so it is used only where the URL may not be fetched: from a
    // file, and after a failed fetch, which a CSP may have caused.
    const needsLock = isRetry || location.protocol === "file:";
    const started = Promise.all([entry.livenessUrl, needsLock && entry.holdLock(), entry.start(wasmBytes())]);
    const [url, hasLock, service] = await watch(Promise.race([started, failed]), START_SECONDS);
    let isOpen = true;
    // A closed worker is not checked, because the failed fetch would log an error in the page's console.
    const isAlive = async (): Promise<unknown> =>
      isOpen && (hasLock ? navigator.locks.request(url, { ifAvailable: true }, (lock) => !lock) : fetch(url));
    const close = (): void => {
      isOpen = false;
      worker.terminate();
    };
    // If the check fails for a worker that has just started, it cannot work in this page, and the worker is trusted.
    const seconds = !isRetry || (await isAlive().catch(() => false)) ? CALL_SECONDS : Infinity;
    return { service: service as Remote<Service>, watch: (answer) => watch(answer, seconds, isAlive), close };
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
  return { service: wrap<Service>(port2), watch: (answer) => answer, close };
}

/**
 * Runs a service on a core of its own: in the worker from `spawn`, which must `serve` the same service, or where
 * workers are forbidden on this thread. It starts at the first call, and again when its worker dies or its core traps.
 */
export class RestartingHost<Service> {
  private host: Promise<Host<Service>> | undefined;

  constructor(
    private readonly spawn: () => Worker,
    private readonly create: (core: Core) => Service,
  ) {}

  /**
   * Makes one call, however slow; the next must wait for its answer. If the worker dies, `work` is run again with a
   * new service, which knows nothing of earlier calls. The core's errors become `PuzzleError`.
   */
  async call<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    for (let deaths = 0; ; deaths++) {
      this.host ??= this.open(deaths);
      const host = this.host;
      const { service, watch } = await host.catch((error: unknown) => {
        this.close();
        throw error;
      });
      try {
        return await watch(work(service));
      } catch (thrown) {
        if (host !== this.host) return new Promise(() => {});
        if (thrown === DEAD || isTrap(thrown)) this.close();
        if (thrown !== DEAD) rethrow(thrown);
      }
    }
  }

  /** Frees the memory. A pending call may never resolve; a later call starts a new worker. */
  close(): void {
    this.host?.then((host) => host.close()).catch(() => {});
    this.host = undefined;
  }

  private open(deaths: number): Promise<Host<Service>> {
    const fallback = (): Promise<Host<Service>> => onThisThread(this.create);
    return deaths < MAX_ATTEMPTS ? inWorker<Service>(this.spawn, deaths > 0).catch(fallback) : fallback();
  }
}
