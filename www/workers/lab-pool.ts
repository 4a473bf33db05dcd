// Limits how many workers the labs of one page have open at a time. They are apart from the engine's worker, so that a
// long search never delays Solve.
import { TaskHost } from "./task-host.js";

/** Each worker may grow to a search's full memory limit. */
const MAX_WORKERS = 2;
/** A worker idles between slices, so its slices are as long as possible without making Stop feel slow. */
const SLICE_MILLISECONDS = 50;

/** The hosts that have a place in the pool. */
const open = new Set<PooledHost>();
/** Those of them that have nothing to do, each with the timer that will end its place. */
const idle = new Map<PooledHost, number>();
/** The hosts that want a place, in order of arrival. */
const waiting = new Set<PooledHost>();

/** Gives a free place to the first in the queue. If there is none, takes it from an idle host. */
function admitNext(): void {
  const [next] = waiting;
  if (!next) return;
  if (open.size < MAX_WORKERS) {
    waiting.delete(next);
    open.add(next);
    next.onAdmitted();
  } else [...idle.keys()][0]?.leave();
}

/** One lab's host. It may be advanced only after `acquire` has returned true. */
export class PooledHost extends TaskHost {
  constructor(readonly onAdmitted: () => void) {
    super(SLICE_MILLISECONDS);
  }

  get isOpen(): boolean {
    return open.has(this);
  }

  get isWaiting(): boolean {
    return waiting.has(this);
  }

  /** Returns whether it has a place. If not, it joins the queue. */
  acquire(): boolean {
    this.cancelTimer();
    if (!this.isOpen) waiting.add(this);
    admitNext();
    return this.isOpen;
  }

  /** Leaves the queue. A place is kept for `milliseconds`, or until another lab needs it. */
  release(milliseconds: number): void {
    waiting.delete(this);
    if (!this.isOpen || idle.has(this)) return;
    const timer = window.setTimeout(() => this.leave(), milliseconds);
    idle.set(this, timer);
    admitNext();
  }

  /** Closes the worker, and gives up the place in the pool or the queue. */
  leave(): void {
    this.cancelTimer();
    this.close();
    open.delete(this);
    waiting.delete(this);
    admitNext();
  }

  private cancelTimer(): void {
    clearTimeout(idle.get(this));
    idle.delete(this);
  }
}
