// The one engine that all the boards of a page share: a queue of tasks, run in a worker that starts on first use.
import type { Remote } from "comlink";
import type { TaskAnswer, TaskArguments, TaskName } from "../core/tasks.js";
import { GOAL, type Options } from "../core/types.js";
import EngineWorker from "./engine-worker.js?worker&inline";
import { RestartingHost } from "./host.js";
import { Queue, type Queued, type Urgency } from "./queue.js";
import { TaskRunner } from "./task-runner.js";

export type { Urgency };

export interface TaskOptions {
  /** Default: `requested`. */
  urgency?: Urgency;
  /** Cancels the task. It then rejects with the signal's reason, even if its answer is already on the way. */
  signal?: AbortSignal;
  /** Called after each slice with the progress from 0 to 1, if it is known. */
  onProgress?: (share: number | undefined) => void;
}

interface Request extends Queued {
  name: TaskName;
  args: unknown[];
  /** The runner that started the task. If the worker is replaced, the task has to be started again. */
  begun?: { runner: Remote<TaskRunner>; id: number };
  /** Set while it needs the slice that is running. Makes the queue go on without waiting for that slice. */
  abandonSlice?: (() => void) | undefined;
  report(slice: ReturnType<TaskRunner["advance"]>): void;
  reject(reason: unknown): void;
}

/** The core reads a task's text in one call. Beyond this many characters, that is too long to wait for on cancelling. */
const LONG_TEXT_LENGTH = 100_000;

const queue = new Queue<Request>();
const host = new RestartingHost(
  () => new EngineWorker(),
  (core) => new TaskRunner(core),
);
let isServing = false;

/** Runs a slice at a time until the queue is empty, so that a more urgent task waits for one slice at most. */
async function serve(): Promise<void> {
  if (isServing) return;
  isServing = true;
  for (;;) {
    const request = queue.next();
    if (!request) break;
    const slice = host.call(async (runner) => {
      if (request.begun?.runner !== runner)
        request.begun = { runner, id: await runner.begin(request.name, request.args) };
      return runner.advance(request.begun.id);
    });
    await new Promise<void>((resolve) => {
      request.abandonSlice = resolve;
      slice.then(request.report).catch(request.reject).then(resolve);
    });
    request.abandonSlice = undefined;
  }
  isServing = false;
}

function drop(request: Request): void {
  queue.delete(request);
  request.abandonSlice = undefined;
  request.begun?.runner.drop(request.begun.id).catch(() => {});
}

/** Only ending the worker stops a call in progress. That also loses the tables, so it is done only for a long text. */
function interrupt({ args, abandonSlice }: Request): void {
  if (!abandonSlice || String(args).length <= LONG_TEXT_LENGTH) return;
  host.close();
  abandonSlice();
}

/** Runs a task without blocking the page. Cancelling it does not cancel any other task. */
export function runTask<N extends TaskName>(
  name: N,
  args: TaskArguments<N>,
  { urgency = "requested", signal, onProgress }: TaskOptions = {},
): Promise<TaskAnswer<N>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request: Request = {
      name,
      args,
      urgency,
      goal: String((args[1] as Options | undefined)?.goal ?? GOAL),
      report({ answer, progress }) {
        // A task that was cancelled during its first slice has not been freed yet; throwing here frees it.
        signal?.throwIfAborted();
        if (answer === undefined) return onProgress?.(progress);
        drop(request);
        resolve(answer as TaskAnswer<N>);
      },
      reject(reason) {
        drop(request);
        reject(reason);
      },
    };
    signal?.addEventListener("abort", () => {
      interrupt(request);
      request.reject(signal.reason);
    });
    queue.add(request);
    void serve();
  });
}
