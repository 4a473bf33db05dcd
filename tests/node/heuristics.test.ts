import assert from "node:assert/strict";
import { test } from "node:test";
import { boards, checkHeuristic, distance, GOAL, neighbors, search } from "../../dist/index.js";
import { SEVEN, SWAP } from "../boards.js";
import { slow } from "../slow.js";

const misplaced = (board, goal) => [...board].filter((cell, i) => cell !== "*" && cell !== goal[i]).length;

function finish(options, board = SEVEN) {
  const running = search(board, options);
  running.run(Number.POSITIVE_INFINITY);
  return running.state;
}

const caught = (call) => {
  try {
    call();
  } catch (thrown) {
    return { thrown };
  }
  assert.fail("nothing was thrown");
};

test("boards is lazy, can be read twice and by two at once, and keeps its own options", () => {
  const [first, second] = boards();
  assert.deepEqual(first, { board: GOAL, distance: 0 });
  assert.deepEqual(second, { board: "1*111/01111/00111/00001/00000", distance: 1 });

  const options = { goal: SWAP.split("/"), limit: 8 };
  const near = boards(options);
  options.goal.reverse();
  options.limit = 0;
  const other = near[Symbol.iterator]();
  for (const entry of near) assert.deepEqual(other.next().value, entry);
  const all = [...near];
  assert.equal(all.length, 10_486);
  assert.equal(distance(all.at(-1).board, { goal: SWAP }), all.at(-1).distance);
});

test("bad options throw at the call, not at the first iteration", () => {
  for (const call of [boards, (options) => checkHeuristic("gap", options)]) {
    for (const bad of [{ limit: -1 }, { depth: 2 }, 3]) assert.throws(() => call(bad), { code: "option" });
    assert.throws(() => call({ goal: "101" }), { name: "PuzzleError", message: /goal/ });
  }
});

test("a report is plain data", () => {
  const board = "1*111/01111/00111/00001/00000";
  const move = neighbors(board).find((next) => next.board === GOAL);
  assert.deepEqual(checkHeuristic("differing", { limit: 1 }), {
    boards: 9,
    mean: 16 / 9,
    meanDistance: 8 / 9,
    overestimates: 8,
    overestimate: { board, distance: 1, estimate: 2 },
    inconsistency: { board, distance: 1, estimate: 2, move, estimateAfter: 0 },
    perDistance: [
      { boards: 1, mean: 0, overestimates: 0 },
      { boards: 8, mean: 2, overestimates: 8 },
    ],
  });
  const { overestimate, inconsistency } = checkHeuristic("differing-minus-one", { limit: 0 });
  assert.deepEqual([overestimate, inconsistency], [null, null]);
});

test("a name, a formula and a function give the same results", () => {
  const options = { goal: SWAP, limit: 6 };
  const weighted = (board, goal) => 1.5 * misplaced(board, goal);
  assert.deepEqual(checkHeuristic(weighted, options), checkHeuristic("1.5 × misplaced", options));
  for (const algorithm of ["astar", "ida", "greedy"]) {
    for (const heuristic of ["black + white", misplaced]) {
      assert.deepEqual(finish({ algorithm, heuristic }), finish({ algorithm }));
    }
  }
});

test("a search calls a function once for each board that it generates, however large it grows", () => {
  let calls = 0;
  const running = search(SWAP, { algorithm: "astar", heuristic: () => 0 * calls++ });
  while (running.state.peakStored < 60_000) running.run(5000);
  assert.equal(calls, running.state.generated + 1);
  running.dispose();
});

test("a function may use the API itself", () => {
  const perfect = (board, goal) => finish({ algorithm: "bidirectional", goal }, board).distance;
  assert.equal(finish({ algorithm: "astar", heuristic: perfect }).expanded, 7);
  const { mean, meanDistance, inconsistency } = checkHeuristic((board) => distance(board), { limit: 4 });
  assert.deepEqual([mean, inconsistency], [meanDistance, null]);
});

test("a function that steps its own search gets an error", () => {
  for (const member of ["step", "dispose"]) {
    const running = search(SEVEN, { algorithm: "ida", heuristic: () => running[member]() });
    assert.throws(() => running.step(), /the search that is calling it/);
  }
});

const USES = [
  (heuristic) => checkHeuristic(heuristic, { limit: 2 }),
  (heuristic) => finish({ algorithm: "ida", heuristic }),
];

test("a bad formula throws with its column and cause", () => {
  for (const use of USES) {
    const details = { kind: "heuristic", fault: { kind: "unclosed-bracket" } };
    assert.throws(() => use("2 × (gap"), { name: "PuzzleError", code: "option", line: 1, column: 5, details });
    for (const bad of ["", "alert(1)", "constructor", 3, {}, ["gap"]]) {
      assert.throws(() => use(bad), { code: "option", message: /heuristic/ });
    }
  }
  assert.throws(() => checkHeuristic(), { code: "option" });
});

test("a value that is not a finite number throws an error that names the board", () => {
  for (const use of USES) {
    for (const value of [Number.NaN, -Infinity, undefined, "3", 3n, true, Promise.resolve(3)]) {
      const { thrown } = caught(() => use((board) => (board === GOAL ? value : 0)));
      assert.deepEqual([thrown.code, thrown.details.fault], ["option", { kind: "not-finite", board: GOAL }]);
    }
  }
});

test("a function's error reaches the caller unchanged, and the next call works", () => {
  for (const use of USES) {
    for (const own of [new Error("mine"), new WebAssembly.RuntimeError("mine"), { details: 1 }, undefined]) {
      const failing = () => {
        throw own;
      };
      assert.equal(caught(() => use(failing)).thrown, own);
    }
    assert.deepEqual(use(misplaced), use("misplaced"));
  }
});

test("a search that has failed says so, and throws again", () => {
  const running = search(SEVEN, { algorithm: "astar", heuristic: "1 / misplaced" });
  for (const go of [() => running.run(1e6), () => running.step()]) assert.throws(go, { code: "option" });
  assert.equal(running.state.status, "failed");
  running.dispose();
});

test("a formula is checked on every board", slow, () => {
  const { boards: count, overestimates, overestimate } = checkHeuristic("floor(1.2 * misplaced)");
  assert.deepEqual([count, overestimates, overestimate.distance], [67_603_900, 170, 5]);
});
