// The package's API: synchronous, and the same in Node, a worker and a page.
export type { Formula, Heuristic } from "../core/types.js";
export type { HeuristicReport } from "../generated/core.js";
export { distance } from "./fast-distance.js";
export * from "./judge.js";
export * from "./search.js";
export * from "./solver.js";
export { boards, checkHeuristic } from "./space.js";
