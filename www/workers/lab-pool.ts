// Limits how many workers the labs of one page have open at a time.
import type { Remote } from "comlink";
import { RestartingHost } from "./host.js";
import { LabService } from "./lab-service.js";
import LabWorker from "./lab-worker.js?worker&inline";

/** One call to the service. It passes all of its inputs, so it can be repeated in any worker or on the main thread. */
export type ServiceCall<T> = (service: LabService | Remote<LabService>) => T | Promise<T>;

/** Each worker may grow to a search's full memory limit. */
const MAX_WORKERS = 2;
/** Keeping an idle worker saves redoing its work, so its timeout is a multiple of the time it has worked. */
const IDLE_TIMEOUT = { factor: 5, min: 3000, max: 300_000 };

const open = new Set<PooledWorker>();
/** The open workers that have nothing to do, each with the timer that will close it. */
const idle = new Map<PooledWorker, number>();
/** In order of arrival, each with the function that resolves its `acquire`. */
const waiting = new Map<PooledWorker, () => void>();

/** Gives a free place to the first in the queue. If there is none, closes an idle worker to free one. */
function admitNext(): void {
  const [next] = waiting;
  if (!next) return;
  if (open.size < MAX_WORKERS) {
    const [worker, resolve] = next;
    waiting.delete(worker);
    open.add(worker);
    resolve();
  } else [...idle.keys()][0]?.close();
}

/** One lab's worker. Call it only between `acquire` and `release`. It can be acquired again after `close`. */
export class PooledWorker {
  private readonly host = new RestartingHost(
    () => new LabWorker(),
    (core) => new LabService(core),
  );
  private workMilliseconds = 0;

  get isOpen(): boolean {
    return open.has(this);
  }

  get isWaiting(): boolean {
    return waiting.has(this);
  }

  /** Resolves when this worker has a place in the pool, or never if it is closed first. */
  async acquire(): Promise<void> {
    clearTimeout(idle.get(this));
    idle.delete(this);
    if (this.isOpen) return;
    await new Promise<void>((resolve) => {
      waiting.set(this, resolve);
      admitNext();
    });
  }

  async call<T>(call: ServiceCall<T>): Promise<T> {
    const start = performance.now();
    const result = await this.host.call(async (service) => call(service));
    this.workMilliseconds += performance.now() - start;
    return result;
  }

  /** Frees the worker's memory but keeps its place in the pool. No call may be in progress. */
  restart(): void {
    this.host.close();
  }

  /** Leaves the worker open until its idle timeout, or until another lab needs its place. */
  release(): void {
    const { factor, min, max } = IDLE_TIMEOUT;
    const timeout = Math.min(max, Math.max(min, factor * this.workMilliseconds));
    const timer = window.setTimeout(() => this.close(), timeout);
    idle.set(this, timer);
    admitNext();
  }

  /** Ends the worker, and gives up its place in the pool or the queue. A call in progress may never settle. */
  close(): void {
    clearTimeout(idle.get(this));
    idle.delete(this);
    this.host.close();
    this.workMilliseconds = 0;
    open.delete(this);
    waiting.delete(this);
    admitNext();
  }
}
