// Runs one lab's current task: in a worker while the lab is near the viewport, and on the main thread before printing.
// Tasks are generators rather than async functions because printing has to run them synchronously.
import type { ReactiveController, ReactiveElement } from "lit";
import { freshCore } from "../../core/wasm.js";
import type { Move } from "../../generated/core.js";
import { PooledWorker, type ServiceCall } from "../../workers/lab-pool.js";
import { LabService } from "../../workers/lab-service.js";
import { VisibilityObserver } from "../visibility-observer.js";

/** How long a lab may delay printing, and how much of that may go into repeating one search to time it. */
const PRINT = { milliseconds: 1000, sliceMilliseconds: 8, repeatMilliseconds: 20 };

/** Yields service calls and is resumed with their results. It returns what to do with its worker. */
export type LabTask<Result = "keep-worker" | "close-worker"> = Generator<ServiceCall<unknown>, Result, unknown>;

/** In a task, `yield* callService(…)` takes the place of `await`. */
export function* callService<T>(call: ServiceCall<T>): LabTask<T> {
  return (yield call) as T;
}

export function* shortestSolution(board: string, goal: string): LabTask<Move[]> {
  let moves: Move[] | undefined;
  while (!moves) moves = yield* callService<Move[] | undefined>((service) => service.solve(board, goal));
  return moves;
}

export class TaskScheduler implements ReactiveController {
  readonly worker = new PooledWorker();

  private task: LabTask | undefined;
  /** The call whose result the task is waiting for. Undefined until the task has begun. */
  private pendingCall: ServiceCall<unknown> | undefined;
  /** Set while `runInWorker` is running. */
  private workerLoop: AbortController | undefined;
  private readonly visibility: VisibilityObserver;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onError: (error: unknown) => void,
  ) {
    this.visibility = new VisibilityObserver(host);
    host.addController(this);
  }

  /** Whether the task is waiting because other labs are using all the workers. */
  get isQueued(): boolean {
    return this.worker.isWaiting;
  }

  /** Whether the worker is computing a result for the task. */
  get isBusy(): boolean {
    return this.pendingCall !== undefined && this.workerLoop !== undefined && !this.isQueued;
  }

  /** Replaces the current task, or just cancels it if given none. The worker stays open. */
  setTask(task: LabTask | undefined): void {
    this.task = task;
    this.pendingCall = undefined;
    this.schedule();
  }

  /** Cancels the task and closes the worker. */
  close(): void {
    this.setTask(undefined);
    this.closeWorker();
  }

  hostConnected(): void {
    addEventListener("beforeprint", this.runForPrint);
  }

  /** A change of visibility causes an update. */
  hostUpdate(): void {
    this.schedule();
  }

  /** The task is kept, and continues in a new worker if the element is reconnected. */
  hostDisconnected(): void {
    removeEventListener("beforeprint", this.runForPrint);
    this.closeWorker();
  }

  private schedule(): void {
    const { isNearViewport } = this.visibility;
    if (isNearViewport && !this.pendingCall) this.resumeTask();
    const needsWorker = isNearViewport && this.pendingCall !== undefined;
    if (needsWorker && !this.workerLoop) {
      this.workerLoop = new AbortController();
      void this.runInWorker(this.workerLoop.signal);
    } else if (!needsWorker && this.isQueued) this.closeWorker();
  }

  /** Runs the task up to its next service call, or to its end. */
  private resumeTask(result?: unknown): void {
    if (!this.task) return;
    try {
      const next = this.task.next(result);
      if (!next.done) this.pendingCall = next.value;
      else if (next.value === "keep-worker") this.setTask(undefined);
      else this.close();
    } catch (error) {
      this.fail(error);
    }
  }

  private async runInWorker(signal: AbortSignal): Promise<void> {
    await this.worker.acquire();
    while (!signal.aborted && this.pendingCall && this.visibility.isNearViewport) {
      const call = this.pendingCall;
      const [outcome] = await Promise.allSettled([this.worker.call(call)]);
      // The task may have been replaced during the call.
      if (signal.aborted || call !== this.pendingCall) continue;
      if (outcome.status === "fulfilled") this.resumeTask(outcome.value);
      else this.fail(outcome.reason);
    }
    if (signal.aborted) return;
    this.workerLoop = undefined;
    this.worker.release();
  }

  /** Printing does not wait for workers, so a task that has none runs briefly on the main thread. */
  private readonly runForPrint = (): void => {
    // Lit renders in a microtask, which runs before the page is laid out for printing.
    this.host.requestUpdate();
    if (!this.pendingCall) this.resumeTask();
    if (!this.task || this.worker.isOpen) return;
    const deadline = performance.now() + PRINT.milliseconds;
    try {
      const service = new LabService(freshCore(), PRINT.sliceMilliseconds, PRINT.repeatMilliseconds);
      while (this.pendingCall && performance.now() < deadline) this.resumeTask(this.pendingCall(service));
    } catch {
      // The call is still pending, so a worker will retry it and report the error.
    }
  };

  private closeWorker(): void {
    this.workerLoop?.abort();
    this.workerLoop = undefined;
    this.worker.close();
  }

  private fail(error: unknown): void {
    this.close();
    this.onError(error);
  }
}
