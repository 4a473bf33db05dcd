// `npm run verify [SEED]`: proves the solver against a search of the whole space, natively and as built.
import assert from "node:assert/strict";
import "./build.js";
import { toolRows } from "./tools.js";

const { analyze, solve }: typeof import("../www/api/index.js") = await import(
  new URL("../dist/index.js", import.meta.url).href
);

// Each goal's boards come nearest first, so the wasm uses each of the solver's methods in turn.
const rows = toolRows("verify");
assert.ok(rows.length > 0, "there are no boards to check");
for (const [board = "", goal = "", distance, solutions] of rows) {
  const [solved, analysis] = [solve(board, { goal }), analyze(board, { goal })];
  assert.ok(solved.status === "solved");
  assert.deepEqual(
    [solved.distance, solved.moves.at(-1)?.board ?? board, analysis.distance, analysis.solutions],
    [Number(distance), goal, Number(distance), Number(solutions)],
    `${board} to ${goal}`,
  );
}
console.error(`The built wasm: ${rows.length} solutions and analyses right.\nVerified.`);
