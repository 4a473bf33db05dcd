// The order in which a page's tasks are served.

const URGENCIES = ["asked", "in-view", "ahead"] as const;

/** Who waits for an answer: a user who asked for it, a reader who has its element in view, or nobody yet. */
export type Urgency = (typeof URGENCIES)[number];

export interface Queued {
  urgency: Urgency;
  goal: string;
}

/**
 * The most urgent tasks go first, and of those the oldest one's goal, because the solver keeps tables for only two
 * goals. Tasks that are as urgent and have the same goal take turns, so that a long one holds up no short one.
 */
export class Queue<T extends Queued> {
  private readonly waiting = new Set<T>();
  private turns = 0;

  add(task: T): void {
    this.waiting.add(task);
  }

  delete(task: T): void {
    this.waiting.delete(task);
  }

  /** The task whose turn it is. It stays in the queue. */
  next(): T | undefined {
    for (const urgency of URGENCIES) {
      const tasks = [...this.waiting].filter((task) => task.urgency === urgency);
      const peers = tasks.filter(({ goal }) => goal === tasks[0]?.goal);
      if (peers.length > 0) return peers[this.turns++ % peers.length];
    }
    return undefined;
  }
}
