// Runs tasks on a core of their own: in a worker or, if that fails, on the main thread.
import { isTrap, rethrow } from "../core/error.js";
import type { TaskRequest } from "../core/tasks.js";
import { freshCore, wasmBytes } from "../core/wasm.js";
import { type Message, type Reply, TaskRunner } from "./task-runner.js";
import TaskWorker from "./worker.js?worker&inline";

/** Short enough to leave most of a frame free on the main thread. */
export const SLICE_MILLISECONDS = 8;
/** How long a worker may take to start. A busy phone is slow, and the fallback makes the page less responsive. */
const START_MILLISECONDS = 9000;

interface Connection {
  port: Worker | MessagePort;
  end(): void;
}

export class TaskHost {
  private connection: Connection | undefined;
  private hasWorkerFailed = false;
  /** For each message that has no reply yet, oldest first, the function that resolves it. */
  private readonly awaited: ((reply: Reply) => void)[] = [];
  /** The tasks that have begun on this connection, with their ids. */
  private readonly begun = new Map<TaskRequest, number>();
  private lastId = 0;

  constructor(private readonly workerSliceMilliseconds = SLICE_MILLISECONDS) {}

  /**
   * Runs one slice of a task, and starts a worker if there is none. If the host is closed meanwhile, the reply has no
   * answer, and the next call begins the task again. The core's errors become `PuzzleError`.
   */
  async advance(task: TaskRequest, input?: unknown): Promise<Reply> {
    this.connection ??= this.connect();
    const knownId = this.begun.get(task);
    const id = knownId ?? ++this.lastId;
    this.begun.set(task, id);
    const milliseconds = this.hasWorkerFailed ? SLICE_MILLISECONDS : this.workerSliceMilliseconds;
    const begin = knownId ? undefined : { name: task.name, args: task.args };
    const reply = await this.send(this.connection.port, { id, begin, milliseconds, input });
    if (!reply.error) return reply;

    const thrown = "details" in reply.error ? reply.error : Object.assign(new Error(), reply.error);
    if (isTrap(thrown)) this.close();
    return rethrow(thrown);
  }

  /** Frees a task that has ended, or cancels one that has not. */
  drop(task: TaskRequest): void {
    const id = this.begun.get(task);
    this.begun.delete(task);
    if (id && this.connection) void this.send(this.connection.port, { drop: id });
  }

  /** Ends the worker, even in the middle of a slice, and so frees its memory. */
  close(): void {
    if (this.connection) this.connection.port.onmessage = null;
    this.connection?.end();
    this.connection = undefined;
    this.hasWorkerFailed = false;
    this.begun.clear();
    for (const resolve of this.awaited.splice(0)) resolve({});
  }

  private send(port: Connection["port"], message: Message | Uint8Array): Promise<Reply> {
    port.postMessage(message);
    port.onmessage = ({ data }: MessageEvent<Reply>) => this.awaited.shift()?.(data);
    return new Promise((resolve) => this.awaited.push(resolve));
  }

  private connect(): Connection {
    try {
      if (!this.hasWorkerFailed) return this.startWorker();
    } catch {
      // If a CSP forbids the worker, WebKit throws. Other browsers fire an error event.
      this.hasWorkerFailed = true;
    }
    // Messages still go through a channel, so that the page can handle events between slices.
    const runner = new TaskRunner(freshCore());
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => port1.postMessage(runner.reply(data));
    return { port: port2, end: () => port1.close() };
  }

  private startWorker(): Connection {
    const worker = new TaskWorker();
    const fail = (event?: Event): void => {
      event?.preventDefault();
      if (this.connection?.port !== worker) return;
      this.close();
      this.hasWorkerFailed = true;
    };
    worker.onerror = fail;
    const timer = setTimeout(fail, START_MILLISECONDS);
    void this.send(worker, wasmBytes()).then(() => clearTimeout(timer));
    return { port: worker, end: () => worker.terminate() };
  }
}
