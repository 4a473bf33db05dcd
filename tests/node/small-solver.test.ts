// dist/solver.js against the full API.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as full from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";

// A module at a data: URL cannot import other files.
const small = await import(`data:text/javascript;base64,${readFileSync("dist/solver.js", "base64")}`);

const CELLS = [...SEVEN.replaceAll("/", "")].map((cell) => (cell === "*" ? null : Number(cell)));

function errorOf(api, call) {
  try {
    call(api);
  } catch (error) {
    assert.ok(error instanceof api.PuzzleError);
    return { ...error, message: error.message };
  }
  assert.fail("It did not throw.");
}

test("it exports the solver and nothing else", () => {
  assert.deepEqual(Object.keys(small), ["GOAL", "PuzzleError", "analyze", "distance", "neighbors", "replay", "solve"]);
});

test("its results are those of the full API", () => {
  for (const call of [
    (api) => api.solve(EIGHTEEN),
    (api) => api.solve(EIGHTEEN, { limit: 17 }),
    (api) => api.analyze(SEVEN, { goal: EIGHTEEN }),
    (api) => [api.distance(SEVEN), api.distance(SEVEN, { limit: 6 }), api.distance(api.GOAL)],
    (api) => api.neighbors(SEVEN),
    (api) => api.replay(SEVEN, "1. e5-c4 2. d3-e5"),
  ]) {
    assert.deepEqual(call(small), call(full));
  }
});

test("its errors are those of the full API", () => {
  for (const call of [
    (api) => api.solve(""),
    (api) => api.solve("11111"),
    (api) => api.solve(null),
    (api) => api.distance("10110\n01*11\n10111\n01O01\n00000"),
    (api) => api.distance(SEVEN, { limit: -1 }),
    (api) => api.analyze(SEVEN, { goal: SEVEN.replace("0", "1") }),
    (api) => api.neighbors(CELLS.slice(1)),
    (api) => api.replay(SEVEN, "e5 a1"),
  ]) {
    assert.deepEqual(errorOf(small, call), errorOf(full, call));
  }
});

for (const [name, api] of Object.entries({ small, full })) {
  test(`the ${name} API reads a flat array, and null as the empty square`, () => {
    const grid = [0, 5, 10, 15, 20].map((start) => CELLS.slice(start, start + 5));
    const letters = CELLS.map((cell) => "WB"[cell] ?? null);
    for (const board of [CELLS, grid, letters, [...SEVEN.replaceAll("/", "")], CELLS.map((cell) => cell ?? -1)]) {
      assert.equal(api.solve(board).board, SEVEN);
    }
    assert.equal(api.distance(api.GOAL, { goal: CELLS }), 7);
  });

  test(`the ${name} API says what is wrong with a flat array`, () => {
    assert.throws(() => api.solve(CELLS.slice(1)), { code: "shape", message: /has 24 cells/ });
    assert.throws(() => api.solve(CELLS.with(0, null)), { code: "pieces" });
    assert.throws(() => api.solve(CELLS.with(17, 7)), { code: "character", line: 4 });
    assert.throws(() => api.solve(CELLS.with(17, undefined)), { code: "shape", line: 4 });
  });
}
