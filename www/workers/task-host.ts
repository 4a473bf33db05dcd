// Runs tasks on a core of their own: in a worker or, if that fails, on the main thread.
import { isTrap, rethrow } from "../core/error.js";
import type { TaskRequest } from "../core/tasks.js";
import { freshCore, wasmBytes } from "../core/wasm.js";
import { type Message, type Reply, TaskRunner } from "./task-runner.js";
import TaskWorker from "./worker.js?worker&inline";

/** Short enough to leave most of a frame free on the main thread. */
const SLICE_MILLISECONDS = 8;
/** How long a worker may take to start. A busy phone is slow, and the fallback makes the page less responsive. */
const START_MILLISECONDS = 9000;

export interface Connection {
  send(message: Message): Promise<Reply>;
  /** Messages that have no reply yet get an empty one. */
  end(): void;
}

let delay: Promise<void> | undefined;

/** Makes every task wait for `until`, for a page that is still loading its wasm. */
export function delayWorkers(until: Promise<void>): void {
  delay = until.then(() => {
    delay = undefined;
  });
}

function connectTo(port: Worker | MessagePort, close: () => void) {
  const awaited: ((reply: Reply) => void)[] = [];
  port.onmessage = ({ data }: MessageEvent<Reply>) => awaited.shift()?.(data);
  return {
    send(message: Message | Uint8Array): Promise<Reply> {
      port.postMessage(message);
      return new Promise((resolve) => awaited.push(resolve));
    },
    end(): void {
      close();
      for (const resolve of awaited.splice(0)) resolve({});
    },
  };
}

export class TaskHost {
  private connection: Connection | undefined;
  private hasWorkerFailed = false;
  /** The tasks that have begun on this connection, with their ids. */
  private readonly begun = new Map<TaskRequest, number>();
  private lastId = 0;

  constructor(private readonly workerSliceMilliseconds = SLICE_MILLISECONDS) {}

  /**
   * Runs one slice of a task, and starts a worker if there is none. Call it until the reply has an answer. If the host
   * is closed meanwhile, the task begins again. The core's errors become `PuzzleError`.
   */
  async advance(task: TaskRequest, input?: unknown): Promise<Reply> {
    if (delay) return delay.then(() => ({}));
    this.connection ??= this.connect();
    const knownId = this.begun.get(task);
    const id = knownId ?? ++this.lastId;
    this.begun.set(task, id);
    const milliseconds = this.hasWorkerFailed ? SLICE_MILLISECONDS : this.workerSliceMilliseconds;
    const begin = knownId ? undefined : { name: task.name, args: task.args };
    const reply = await this.connection.send({ id, begin, milliseconds, input });
    if (!reply.error) return reply;

    const thrown = "details" in reply.error ? reply.error : Object.assign(new Error(), reply.error);
    if (isTrap(thrown)) this.close();
    else this.drop(task);
    return rethrow(thrown);
  }

  /** Frees a task that has ended, or cancels one that has not. */
  drop(task: TaskRequest): void {
    const id = this.begun.get(task);
    this.begun.delete(task);
    if (id) void this.connection?.send({ drop: id });
  }

  /** Ends the worker, even in the middle of a slice, and so frees its memory. */
  close(): void {
    this.connection?.end();
    this.connection = undefined;
    this.hasWorkerFailed = false;
    this.begun.clear();
  }

  protected connect(): Connection {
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
    return connectTo(port2, () => port1.close());
  }

  private startWorker(): Connection {
    const worker = new TaskWorker();
    const connection = connectTo(worker, () => worker.terminate());
    const fail = (event?: Event): void => {
      event?.preventDefault();
      if (this.connection !== connection) return;
      this.close();
      this.hasWorkerFailed = true;
    };
    worker.onerror = fail;
    const timer = setTimeout(fail, START_MILLISECONDS);
    void connection.send(wasmBytes()).then(() => clearTimeout(timer));
    return connection;
  }
}
