// Caches the engine's results by query key, so nothing has to be invalidated when the game changes.
import type { Urgency } from "../../workers/engine.js";
import { LatestRequest } from "../latest-request.js";
import type { EngineQuery } from "./queries.js";

export type PrioritizedQuery = [EngineQuery<unknown>, Urgency];

export interface QueryListener {
  onResult(): void;
  /** Called when a query becomes slow, succeeds or fails. */
  onChange(): void;
  onError(error: unknown): void;
}

/** The maximum number of results. The oldest is evicted, and computed again if it is still needed. */
const CAPACITY = 500;

export class QueryCache {
  private readonly results = new Map<string, unknown>();
  private readonly pending = new Map<string, { urgency: Urgency; request: LatestRequest }>();

  constructor(private readonly listener: QueryListener) {}

  get<Result>({ key }: EngineQuery<Result>): Result | undefined {
    return this.results.get(key) as Result | undefined;
  }

  set<Result>({ key }: EngineQuery<Result>, result: Result): void {
    this.results.set(key, result);
    if (this.results.size > CAPACITY) this.results.delete(this.results.keys().next().value as string);
  }

  isSlow({ key }: EngineQuery<unknown>): boolean {
    return this.pending.get(key)?.request.isSlow ?? false;
  }

  /** Starts the queries that are not cached, and cancels all others. A query listed twice gets its first urgency. */
  request(queries: readonly PrioritizedQuery[]): void {
    for (const [key, { urgency, request }] of this.pending) {
      if (request.isPending && queries.find(([query]) => query.key === key)?.[1] === urgency) continue;
      request.cancel();
      this.pending.delete(key);
    }
    for (const [query, urgency] of queries) {
      if (this.results.has(query.key) || this.pending.has(query.key)) continue;
      const request = new LatestRequest(this.listener.onChange, this.listener.onError);
      this.pending.set(query.key, { urgency, request });
      void request.run(
        (signal) => query.run({ signal, urgency }),
        (result) => {
          this.set(query, result);
          this.listener.onResult();
        },
      );
    }
  }
}
