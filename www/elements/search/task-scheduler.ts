// Runs one lab's current task: in a worker while the lab is near the viewport, and on the main thread before printing.
// A task is an async function that awaits one `advance` or `run` at a time. If it is cancelled, that never resolves.
import type { ReactiveController, ReactiveElement } from "lit";
import type { LabTasks } from "../../core/lab-tasks.js";
import type { TaskAnswer, TaskArguments, TaskName, TaskRequest } from "../../core/tasks.js";
import { freshCore } from "../../core/wasm.js";
import { PooledHost } from "../../workers/lab-pool.js";
import { type Connection, TaskHost } from "../../workers/task-host.js";
import { TaskRunner } from "../../workers/task-runner.js";
import { VisibilityObserver } from "../visibility-observer.js";

/** Keeping an idle worker saves redoing its work, so its timeout is a multiple of the time that it has worked. */
const IDLE_TIMEOUT = { factor: 5, min: 3000, max: 300_000 };

/** Printing waits for microtasks but not for messages, so this host replies at once. It may do so for a second. */
class PrintHost extends TaskHost {
  readonly deadline = performance.now() + 1000;

  protected override connect(): Connection {
    const runner = new TaskRunner(freshCore());
    return { send: async (message) => runner.reply(message), end() {} };
  }
}

/** What a task is waiting for. */
interface Call {
  request: TaskRequest;
  input: unknown;
  /** Whether the core's task is finished once it has answered. */
  answersOnce: boolean;
  resolve(answer: never): void;
}

export class TaskScheduler implements ReactiveController {
  private task: { run(): Promise<void>; hasStarted: boolean; call?: Call | undefined } | undefined;
  /** The latest request of each name. The worker keeps their work, so that the same request continues it. */
  private readonly requests = new Map<string, TaskRequest>();
  private isSliceRunning = false;
  private workMilliseconds = 0;
  private readonly worker = new PooledHost(() => this.host.requestUpdate());
  private printHost: PrintHost | undefined;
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
    return this.task?.call !== undefined && this.isSliceRunning;
  }

  get isPrinting(): boolean {
    return performance.now() < (this.printHost?.deadline ?? 0);
  }

  /** Cancels the current task, and starts this one as soon as the lab is near the viewport. */
  start(run: () => Promise<void>): void {
    this.task = { run, hasStarted: false };
    this.update();
  }

  /** Cancels the task. The worker stays open for a while. */
  cancel(): void {
    this.task = undefined;
    this.update();
  }

  /** Cancels the task and closes the worker. */
  close(): void {
    this.task = undefined;
    this.worker.leave();
  }

  /** Frees the worker's memory but keeps its place in the pool. */
  restartWorker(): void {
    this.worker.close();
  }

  /** Runs one slice of a lab task, and gives its result so far. */
  advance<N extends keyof LabTasks>(
    name: N,
    args: Parameters<LabTasks[N]>,
    input?: unknown,
  ): Promise<ReturnType<LabTasks[N]>> {
    return this.call({ name, args }, input, false);
  }

  /** Runs one of the engine's tasks to its end. */
  run<N extends TaskName>(name: N, args: TaskArguments<N>): Promise<TaskAnswer<N>> {
    return this.call({ name, args }, undefined, true);
  }

  hostConnected(): void {
    addEventListener("beforeprint", this.onBeforePrint);
  }

  /** A change of visibility causes an update, and so does getting a place in the pool. */
  hostUpdate(): void {
    this.update();
  }

  /** The task is kept, and continues in a new worker if the element is reconnected. */
  hostDisconnected(): void {
    removeEventListener("beforeprint", this.onBeforePrint);
    this.worker.leave();
  }

  private call<Answer>(wanted: TaskRequest, input: unknown, answersOnce: boolean): Promise<Answer> {
    const previous = this.requests.get(wanted.name);
    const request = previous && JSON.stringify(previous) === JSON.stringify(wanted) ? previous : wanted;
    if (previous && previous !== request) this.worker.drop(previous);
    this.requests.set(request.name, request);
    return new Promise((resolve) => {
      if (this.task) this.task.call = { request, input, answersOnce, resolve };
      this.update();
    });
  }

  /** Takes the next step, if any: releases the worker, starts the task, or runs a slice of its call. */
  private update(): void {
    const { task, worker } = this;
    const printHost = this.isPrinting ? this.printHost : undefined;
    if (!task || !(this.visibility.isNearViewport || printHost)) {
      const { factor, min, max } = IDLE_TIMEOUT;
      worker.release(task ? max : Math.min(max, Math.max(min, factor * this.workMilliseconds)));
    } else if (!task.hasStarted) {
      task.hasStarted = true;
      task.run().then(() => this.task === task && this.cancel(), this.fail);
    } else if (task.call && (printHost || worker.acquire()) && !this.isSliceRunning) {
      void this.runSlice(printHost ?? worker, task.call);
    }
    if (!worker.isOpen) this.workMilliseconds = 0;
  }

  private async runSlice(host: TaskHost, call: Call): Promise<void> {
    const start = performance.now();
    this.isSliceRunning = true;
    const [outcome] = await Promise.allSettled([host.advance(call.request, call.input)]);
    this.isSliceRunning = false;
    this.workMilliseconds += performance.now() - start;

    const answer = outcome.status === "fulfilled" ? outcome.value.answer : undefined;
    if (answer !== undefined && call.answersOnce) host.drop(call.request);
    // The task may have been replaced during the slice.
    if (this.task?.call === call) {
      if (outcome.status === "rejected") this.fail(outcome.reason);
      else if (answer !== undefined) {
        this.task.call = undefined;
        call.resolve(answer as never);
      }
    }
    this.update();
  }

  /** A lab that has a worker prints what it has so far. */
  private readonly onBeforePrint = (): void => {
    if (!this.worker.isOpen) this.printHost = new PrintHost();
    this.host.requestUpdate();
    setTimeout(() => {
      this.printHost = undefined;
    });
  };

  private readonly fail = (error: unknown): void => {
    this.close();
    this.onError(error);
  };
}
