// The order in which a page's tasks run.

const URGENCIES = ["requested", "in-view", "prefetch"] as const;

/** A task's priority: the user requested it, a visible element needs it, or it is a prefetch. */
export type Urgency = (typeof URGENCIES)[number];

export interface Queued {
  urgency: Urgency;
  goal: string;
}

/**
 * The highest priority runs first. Within it, tasks with the oldest task's goal run first, because the solver caches
 * tables for only two goals. Those tasks run round-robin, so that a long task does not block a short one.
 */
export class Queue<T extends Queued> extends Set<T> {
  private turns = 0;

  /** The task whose turn it is. It stays in the queue. */
  next(): T | undefined {
    for (const urgency of URGENCIES) {
      const tasks = [...this].filter((task) => task.urgency === urgency);
      const peers = tasks.filter(({ goal }) => goal === tasks[0]?.goal);
      if (peers.length > 0) return peers[this.turns++ % peers.length];
    }
    return undefined;
  }
}
