// One search's row in a comparison: its verdict, and its costs over all the boards.
import type { Measurement, Run } from "../../../core/lab-tasks.js";
import type { State, Status } from "../../../generated/core.js";
import { comparisonsIn, type Method, readMethod, SOLVER, uses } from "../settings/method.js";
import { limitOf, type Setup } from "../settings/setup.js";

export const COSTS = ["expanded", "peakStored", "comparisons", "time"] as const;
export type Cost = (typeof COSTS)[number];

/** How an answer compares with the exact solver's. Only searches that are `right` on every board are ranked. */
type Verdict = "right" | "not-shortest" | "wrong" | "gave-up";

/** The boards to search, and the length of a shortest solution, which is the same for all. */
export interface Problem {
  boards: string[];
  fewest: number;
}

export interface Row {
  /** Its short name in `compare`. */
  name: string;
  /** The solver has none. */
  method: Method | undefined;
  /** The algorithm's default limit, if it has one and the user set none. */
  defaultLimit: number | undefined;
  status: "waiting" | "stopped" | "out-of-time" | Status;
  /** One for each board that it has begun. */
  runs: Run[];
  /** Whether it has answered for every board. Until then its costs are lower bounds. */
  isComplete: boolean;
  rightAnswers: number;
  /** The first verdict that is not `right`, if there is one. Undefined unless it is complete. */
  verdict: Verdict | undefined;
}

function verdictOf(state: State, fewest: number, defaultLimit?: number, userLimit?: number): Verdict | undefined {
  if (state.status === "solved") return state.distance === fewest ? "right" : "not-shortest";
  if (state.status !== "beyond-limit") return undefined;
  if (fewest <= (userLimit ?? defaultLimit ?? fewest)) return "wrong";
  return userLimit === undefined ? "gave-up" : "right";
}

/** `status` holds until the measurement is done. */
export function rowOf(name: string, status: Row["status"], setup: Setup, result?: Measurement, problem?: Problem): Row {
  const method = name === SOLVER ? undefined : readMethod(name, setup.method.heuristic);
  const defaultLimit = method && setup.limit === undefined ? limitOf(setup, method) : undefined;
  const runs = result?.runs ?? [];
  const verdicts = runs.map(({ state }) => verdictOf(state, problem?.fewest ?? 0, defaultLimit, setup.limit));
  const isComplete = runs.length === problem?.boards.length && !verdicts.includes(undefined);
  const ended = (isComplete ? runs[0] : runs[verdicts.indexOf(undefined)])?.state.status ?? "running";
  if (result?.done) status = ended === "running" ? "out-of-time" : ended;
  const rightAnswers = verdicts.filter((verdict) => verdict === "right").length;
  const verdict = isComplete ? (verdicts.find((verdict) => verdict !== "right") ?? "right") : undefined;
  return { name, method, defaultLimit, status, runs, isComplete, rightAnswers, verdict };
}

/** The cost on each board. Comparisons are counted only in a chained table, and by a search that can sort. */
export function costsOf({ runs, method }: Row, cost: Cost): number[] {
  if (cost === "comparisons" && !(method && (method.hash || uses(method, "ordered")))) return [];
  return runs.map(({ state, milliseconds }) =>
    cost === "time" ? milliseconds : cost === "comparisons" ? comparisonsIn(state) : state[cost],
  );
}

/** Costs add up over the boards, except memory, which is reused. */
export function totalOf(row: Row, cost: Cost): number {
  const costs = costsOf(row, cost);
  return cost === "peakStored" ? Math.max(0, ...costs) : costs.reduce((total, value) => total + value, 0);
}
