// The package's API: synchronous, and the same in Node, a worker and a page.

export { type ErrorDetails, PuzzleError } from "../core/error.js";
export { type BoardInput, type Formula, GOAL, type Heuristic, type Options } from "../core/types.js";
export type { Analysis, HeuristicReport, Move, Note, SolveResult, ValuedMove } from "../generated/core.js";
export * from "./judge.js";
export { neighbors, replay } from "./rules.js";
export * from "./search.js";
export { analyze, distance, solve } from "./solver.js";
export { boards, checkHeuristic } from "./space.js";
