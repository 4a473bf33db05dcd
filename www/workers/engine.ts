// The one engine that all the boards of a page share: a queue of tasks, run in a worker that starts on first use.
import type { TaskAnswer, TaskArguments, TaskName, TaskRequest } from "../core/tasks.js";
import { GOAL, type Options } from "../core/types.js";
import { Queue, type Queued, type Urgency } from "./queue.js";
import { TaskHost } from "./task-host.js";

export type { Urgency };

export interface TaskOptions {
  /** Default: `requested`. */
  urgency?: Urgency;
  /** Cancels the task. It then rejects with the signal's reason, even if its answer is already on the way. */
  signal?: AbortSignal;
  /** Called after each slice with the progress from 0 to 1, if it is known. */
  onProgress?: (share: number | undefined) => void;
}

interface Request extends Queued, TaskRequest {
  onProgress: TaskOptions["onProgress"];
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

/** The core reads a task's text in one call. Beyond this many characters, that is too long to wait for on cancelling. */
const LONG_TEXT_LENGTH = 100_000;

const queue = new Queue<Request>();
const host = new TaskHost();
/** The task whose slice is running. */
let current: Request | undefined;

/** Runs a slice at a time until the queue is empty, so that a more urgent task waits for one slice at most. */
async function serve(): Promise<void> {
  for (current = queue.next(); current; current = queue.next()) {
    try {
      const { answer, progress } = await host.advance(current);
      if (answer === undefined) current.onProgress?.(progress);
      else current.resolve(answer);
    } catch (error) {
      current.reject(error);
    }
  }
}

/** Runs a task without blocking the page. Cancelling it does not cancel any other task. */
export function runTask<N extends TaskName>(
  name: N,
  args: TaskArguments<N>,
  { urgency = "requested", signal, onProgress }: TaskOptions = {},
): Promise<TaskAnswer<N>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const settleWith = (settle: (value: never) => void) => (value: unknown) => {
      queue.delete(request);
      host.drop(request);
      request.onProgress = undefined;
      signal?.removeEventListener("abort", cancel);
      settle(value as never);
    };
    const cancel = (): void => {
      request.reject(signal?.reason);
      // Only ending the worker stops a slice. That also loses the tables, so it is done only for a long text.
      if (request === current && String(args).length > LONG_TEXT_LENGTH) host.close();
    };
    const request: Request = {
      name,
      args,
      urgency,
      goal: String((args[1] as Options | undefined)?.goal ?? GOAL),
      onProgress,
      resolve: settleWith(resolve),
      reject: settleWith(reject),
    };
    signal?.addEventListener("abort", cancel);
    queue.add(request);
    if (!current) void serve();
  });
}
