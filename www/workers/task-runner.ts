// The protocol between a page and the thread that runs its tasks. Each message gets one reply, in order.
import type { Core } from "../core/instance.js";
import { beginTask, type Task, type TaskRequest } from "../core/tasks.js";

export type Message =
  /** Runs one slice of a task. Only a task's first message has `begin`, because its arguments can be large. */
  | { id: number; begin?: TaskRequest | undefined; milliseconds: number; input: unknown }
  /** Frees a task. */
  | { drop: number };

export interface Reply {
  /** Undefined if the task needs more slices. */
  answer?: unknown;
  /** From 0 to 1, if it is known. */
  progress?: number | undefined;
  /** What was thrown, as plain data. */
  error?: object;
}

export class TaskRunner {
  private readonly tasks = new Map<number, Task>();

  constructor(private readonly core: Core) {}

  reply(message: Message): Reply {
    try {
      if ("drop" in message) {
        this.tasks.get(message.drop)?.free();
        this.tasks.delete(message.drop);
        return {};
      }
      const { id, begin, milliseconds, input } = message;
      if (begin) this.tasks.set(id, beginTask(this.core, begin.name, begin.args));
      const task = this.tasks.get(id);
      const answer = task?.advance(milliseconds, input);
      return answer === undefined ? { progress: task?.progress?.() } : { answer };
    } catch (thrown) {
      // An `Error` would lose its name on the way. The core's own errors are already plain data.
      return { error: thrown instanceof Error ? { name: thrown.name, message: thrown.message } : (thrown as object) };
    }
  }
}
