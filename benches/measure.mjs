// One measurement of the built package, in a process of its own: reads a plan as JSON and prints the result.
// It is plain JavaScript so that no loader adds to the cold start.
import { readFileSync } from "node:fs";

/** @typedef {{ board: string, goal: string, distance: number }} Case */
/**
 * @typedef {object} Plan
 * @property {Case[]} cases
 * @property {Case[]} [warmUp]
 * @property {number} [rounds]
 * @property {boolean} [solves] Times `solve` in place of `distance`.
 */
/** @typedef {{ importMicros: number, micros: number[], warmBytes: number, bytes: number }} Result */

/** @type {Plan} */
const { cases, warmUp = [], rounds = 1, solves } = JSON.parse(readFileSync(0, "utf8"));

// The package does not expose its instance, so capture the memory when the instance is created.
/** @type {WebAssembly.Memory | undefined} */
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
  constructor(module, imports) {
    super(module, imports);
    memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
  }
};

const beforeImport = performance.now();
/** @type {typeof import("../www/api/index.js")} */
const { distance, GOAL, solve } = await import(new URL("../dist/index.js", import.meta.url).href);
const importMicros = (performance.now() - beforeImport) * 1000;

/** @param {Case} wanted @returns {number} microseconds */
function time({ board, goal, distance: wanted }) {
  const options = goal === GOAL ? undefined : { goal };
  const started = performance.now();
  const answer = solves ? solve(board, options) : distance(board, options);
  const ended = performance.now();
  const found = typeof answer === "number" ? answer : answer?.status === "solved" && answer.moves.length;
  if (found !== wanted) throw new Error(`${board} to ${goal}: ${found} moves, not ${wanted}`);
  return (ended - started) * 1000;
}

warmUp.forEach(time);
const warmBytes = memory?.buffer.byteLength ?? 0;
const micros = cases.map(time);
for (let round = 1; round < rounds; round++) cases.forEach(time);

/** @type {Result} */
const result = { importMicros, micros, warmBytes, bytes: memory?.buffer.byteLength ?? 0 };
console.log(JSON.stringify(result));
