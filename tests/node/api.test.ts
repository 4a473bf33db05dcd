import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { distance, GOAL, neighbors, PuzzleError, solve } from "../../dist/index.js";
import { SEVEN } from "../boards.js";

const ENTRY = JSON.stringify(pathToFileURL("dist/index.js"));

test("GOAL is the core's own goal", () => {
  assert.deepEqual(solve(GOAL), { status: "solved", board: GOAL, goal: GOAL, distance: 0, moves: [], notes: [] });
});

test("a move is plain data", () => {
  assert.deepEqual(neighbors(SEVEN)[0], {
    from: "a5",
    to: "c4",
    knight: "black",
    board: "*0110/01111/10111/01001/00000",
  });
});

test("an error in the goal says so, and the next call works", () => {
  assert.throws(
    () => solve(SEVEN, { goal: GOAL.replace("0", "1") }),
    (error) => error instanceof PuzzleError && error.code === "pieces" && /^The goal .* 13 black/.test(error.message),
  );
  assert.equal(distance(SEVEN), 7);
});

test("details name the goal as the field with the error, and only the goal", () => {
  assert.throws(() => distance(SEVEN, { goal: GOAL.replace("0", "1") }), {
    details: { kind: "pieces", black: 13, white: 11, empty: 1, field: "goal" },
  });
  assert.throws(() => distance(GOAL.replace("0", "1"), { goal: SEVEN }), {
    details: { kind: "pieces", black: 13, white: 11, empty: 1 },
  });
});

test("the wasm starts at the first call, not on import", () => {
  const program = `delete globalThis.WebAssembly;
    const { solve } = await import(${ENTRY});
    try { solve("${SEVEN}") } catch (error) { console.log(error.code) }`;
  assert.equal(String(execFileSync(process.execPath, ["--input-type=module", "-e", program])), "unavailable\n");
});

test("it works the same in a worker", async () => {
  const program = `import(${ENTRY}).then(({ solve }) => require("node:worker_threads").parentPort.postMessage(solve("${SEVEN}")))`;
  const [result] = await once(new Worker(program, { eval: true }), "message");
  assert.deepEqual(result, solve(SEVEN));
});
