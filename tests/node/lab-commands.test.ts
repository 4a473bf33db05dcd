import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { boards, checkHeuristic, search } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN, SWAP } from "../boards.js";
import { slow } from "../slow.js";

function run(line, input = "") {
  const args = ["dist/cli.js", ...line.split(" ")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

test("list prints the same boards as the API's boards()", () => {
  const lines = [...boards({ goal: SWAP, limit: 8 })].map(({ board, distance }) => `${board}\t${distance}\n`);
  assert.deepEqual(run(`list --limit 8 --goal ${SWAP}`), { status: 0, stdout: lines.join(""), stderr: "" });
});

test("list streams, and exits without an error when the pipe is closed", async () => {
  const child = spawn(process.execPath, ["dist/cli.js", "list"]);
  const [first] = await once(child.stdout, "data");
  child.stdout.destroy();
  assert.ok(String(first).startsWith(`${GOAL}\t0\n`));
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, "close")]), ["", [0, null]]);
});

test("search prints a header and each board's counters", () => {
  for (const [flags, options] of [
    ["", { algorithm: "ida" }],
    [" --allow-undo", { algorithm: "ida", allowUndo: true }],
    [" --ordered --deepening binary", { algorithm: "ida", ordered: true, deepening: "binary" }],
    [" --algorithm astar --heuristic max(jumps,gap)", { algorithm: "astar", heuristic: "max(jumps,gap)" }],
  ]) {
    const rows = [SEVEN, EIGHTEEN].map((board) => {
      const running = search(board, { ...options, limit: 15 });
      running.run(Number.POSITIVE_INFINITY);
      const { status, distance, expanded, generated, peakStored } = running.state;
      return `${[board, status, distance ?? "-", expanded, generated, peakStored].join("\t")}\n`;
    });
    const stdout = `board\tstatus\tdistance\texpanded\tgenerated\tpeak-stored\n${rows.join("")}`;
    assert.deepEqual(run(`search --limit 15${flags}`, `2\n${SEVEN}\n${EIGHTEEN}`), { status: 0, stdout, stderr: "" });
  }
});

test("search takes breadth-first search's options, and a trimmed file", () => {
  const lastRow = (flags, input = SEVEN) =>
    run(`search --algorithm bfs ${flags}`, input).stdout.trimEnd().split("\n").at(-1).split("\t");
  const hashed = search(SEVEN, { algorithm: "bfs", hash: "sum" });
  hashed.run(Number.POSITIVE_INFINITY);
  const { expanded, generated, peakStored, table } = hashed.state;
  assert.deepEqual(lastRow("--hash sum").slice(3).map(Number), [
    expanded,
    generated,
    peakStored,
    table.longestChain,
    table.comparisons,
  ]);
  assert.ok(Number(lastRow("--no-dedupe")[3]) > expanded);
  assert.equal(lastRow("--trimmed", "11111\n0111\n00111\n00001\n00000")[2], "1");
});

test("search --trace prints every event, and numbers each board's from 1", () => {
  const { status, stdout } = run("search --algorithm bfs --trace", `${SEVEN}\n${GOAL}`);
  const [header, ...rows] = stdout.trimEnd().split("\n");
  assert.deepEqual([status, header], [0, "step\tevent\tmove\tboard\tg\th"]);
  const expected = [SEVEN, GOAL].flatMap((start) =>
    search(start, { algorithm: "bfs" })
      .step(100_000)
      .map(({ kind, from, to, board, depth }, index) =>
        [index + 1, kind, from ? `${from}-${to}` : "-", board, depth, "-"].join("\t"),
      ),
  );
  assert.ok(expected.length > 2000);
  assert.deepEqual(rows, expected);
});

test("search --trace prints the events before a formula's error", () => {
  const { status, stdout, stderr } = run("search --trace --heuristic misplaced+0/(misplaced-3)", SEVEN);
  assert.notEqual(status, 0);
  assert.match(stdout, /^2\texpand\t/m);
  assert.match(stderr, /not a finite number/);
});

test("search prints notes about a default limit and an unused heuristic", () => {
  const { status, stderr } = run("search --algorithm dfs --heuristic gap", GOAL);
  assert.equal(status, 0);
  assert.match(stderr, /ignores --heuristic.*\n.*15 moves deep/);
});

test("check-heuristic exits with 1 on an overestimate, and never calls a partial check a proof", () => {
  const bad = run("check-heuristic differing --limit 2 --json");
  assert.deepEqual([bad.status, JSON.parse(bad.stdout)], [1, checkHeuristic("differing", { limit: 2 })]);

  const partial = run("check-heuristic jumps --limit 2");
  assert.equal(partial.status, 0);
  assert.match(partial.stdout, /only the 23 boards.*Admissible: not proved.*Consistent: not proved/s);
});

test("check-heuristic reports admissibility and consistency over all boards", slow, () => {
  const { status, stdout } = run("check-heuristic floor(1.1*misplaced)");
  assert.equal(status, 0);
  assert.match(stdout, /all 67,603,900 boards.*Admissible: yes.*Consistent: no/s);
});

test("bad input exits with 2 and prints no answers", () => {
  for (const [line, cause, input = SEVEN] of [
    ["list --limit x", /"limit"/],
    ["list --goal 101", /goal/],
    ["search --algorithm beam", /greedy/],
    ["search --hash md5", /bkdr/],
    ["search --heuristic 1/misplaced", /not a finite number/],
    ["search", /Line 2/, `${SEVEN}\n${SEVEN.replace("*", "1")}`],
    ["check-heuristic", /terms are black/],
    ["check-heuristic misplaced+", /column 11/],
    ["check-heuristic 2 * gap", /quotes/],
  ]) {
    const { status, stdout, stderr } = run(line, input);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, cause);
  }
});
