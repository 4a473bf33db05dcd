import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, GOAL, neighbors, PuzzleError, solve } from "../../dist/index.js";
import { SEVEN } from "../boards.js";

test("solves the sample in seven legal moves", () => {
  const { moves } = solve(SEVEN);
  assert.equal(moves.length, 7);
  assert.deepEqual(
    moves[0],
    neighbors(SEVEN).find(({ from }) => from === moves[0].from),
  );
  assert.equal(moves[6].board, GOAL);
  assert.throws(() => distance(null), PuzzleError);
});
