import type { Core } from "../core/instance.js";
import { beginTask, type Task, type TaskName } from "../core/tasks.js";

/** Short enough to leave most of a frame free where the slices run on the main thread. */
const SLICE_MILLISECONDS = 8;

/** Runs tasks a slice at a time, so that they take turns and any of them can be cancelled. */
export class TaskRunner {
  private readonly running = new Map<number, Task>();
  private count = 0;

  constructor(private readonly core: Core) {}

  begin(name: TaskName, args: unknown[]): number {
    this.running.set(++this.count, beginTask(this.core, name, args));
    return this.count;
  }

  /** One more slice. `answer` is undefined until the task has ended. */
  advance(id: number): { answer: unknown; progress: number | undefined } {
    const task = this.running.get(id);
    const answer = task?.advance(SLICE_MILLISECONDS);
    return { answer, progress: answer === undefined ? task?.progress() : 1 };
  }

  drop(id: number): void {
    this.running.get(id)?.free();
    this.running.delete(id);
  }
}
