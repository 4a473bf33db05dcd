import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { analyze, distance, GOAL, neighbors, solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN, SWAP } from "../boards.js";

const FARTHEST = "00000/11000/10100/*1110/11111";
const MIB = 2 ** 20;

/** The wasm's memory in a new process, after `warmUp` and after `cases`. It checks each distance too. */
function memory(warmUp, cases, rounds = 1) {
  const input = JSON.stringify({ warmUp, cases, rounds });
  const { warmBytes, bytes } = JSON.parse(execFileSync(process.execPath, ["benches/measure.mjs"], { input }));
  return [warmBytes, bytes];
}

test("a limit includes its own value", () => {
  assert.deepEqual(
    [17, 18, undefined].map((limit) => distance(EIGHTEEN, { limit })),
    [null, 18, 18],
  );
  assert.equal(distance(GOAL, { limit: 0 }), 0);
  assert.deepEqual(solve(SEVEN, { limit: 6 }), {
    status: "beyond-limit",
    board: SEVEN,
    goal: GOAL,
    limit: 6,
    notes: [],
  });
});

test("text as long as the canonical form is read like any other", () => {
  assert.equal(distance(SEVEN), 7);
  assert.equal(distance(EIGHTEEN.replace("*", "＊")), 18);
  assert.equal(distance(GOAL.replaceAll("/", "\n")), 0);
  assert.throws(() => distance(SEVEN.replace("*", "1")), { name: "PuzzleError", code: "pieces" });
  assert.throws(() => distance(`${SEVEN.slice(0, -1)}é`), { name: "PuzzleError", code: "character" });
});

test("the solution does not depend on the tables built so far", () => {
  const before = solve(EIGHTEEN);
  assert.equal(distance(FARTHEST), 39);
  assert.deepEqual(solve(EIGHTEEN), before);
});

test("analyses the colour swap, turned or not", () => {
  const guest = ["11110/11100/11*00/11000/10000", "00001/00011/00*11/00111/01111"];
  for (const [board, goal] of [[SWAP, GOAL], guest]) {
    const found = analyze(board, { goal });
    assert.deepEqual([found.distance, found.solutions], [36, 1200]);
    assert.deepEqual(
      found.moves,
      neighbors(board).map((move) => ({ ...move, distance: distance(move.board, { goal }) })),
    );
  }
});

test("the goal has one solution, of no moves", () => {
  const found = analyze(GOAL);
  assert.deepEqual([found.distance, found.solutions], [0, 1]);
  assert.deepEqual(
    found.moves.map((move) => move.distance),
    Array(8).fill(1),
  );
});

test("an easy board builds no large table, and the standard goal stays under 32 MiB", () => {
  const [easy, hard] = memory(
    [{ board: SEVEN, goal: GOAL, distance: 7 }],
    [{ board: FARTHEST, goal: GOAL, distance: 39 }],
    100_000,
  );
  assert.ok(easy > 0 && easy < 4 * MIB, `${easy} bytes`);
  assert.ok(hard < 32 * MIB, `${hard} bytes`);
});

test("memory stops growing however many goals there are", () => {
  const cases = solve(SWAP).moves.map((move, played) => ({ board: SWAP, goal: move.board, distance: played + 1 }));
  const [early, late] = memory(cases.slice(24), cases);
  assert.ok(early < 128 * MIB && late - early < MIB, `${early} bytes, then ${late}`);
});
