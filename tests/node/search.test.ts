import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { GOAL, search, solve } from "../../dist/index.js";
import { SEVEN, SWAP } from "../boards.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The memory of every wasm instance made in this file, without keeping it alive. */
const memories = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    memories.push(new WeakRef(instance.exports.memory));
    return instance;
  },
});
const mebibytes = (memory) => (memory.deref()?.buffer.byteLength ?? 0) / 2 ** 20;

async function liveMebibytes() {
  for (let turn = 0; turn < 3; turn++) {
    await new Promise((resolve) => setTimeout(resolve));
    collectGarbage();
  }
  return memories.reduce((sum, memory) => sum + mebibytes(memory), 0);
}

// First, while no earlier search is waiting to be collected.
test("thousands of small searches do not grow the memory", async () => {
  const many = () => {
    for (let i = 0; i < 2000; i++) {
      const running = search(SEVEN, { algorithm: ["bfs", "astar", "ida"][i % 3] });
      running.run(i % 2 === 0 ? 10 : 1000);
      running.dispose();
    }
    return liveMebibytes();
  };
  const first = await many();
  assert.equal(await many(), first);
});

test("events and states are plain data of a fixed shape", () => {
  const board = "11111/01111/00011/000*1/00000";
  const running = search(board, { algorithm: "ida" });
  const before = running.state;
  const [start, , cut] = running.step(3);
  const common = { bound: 1, side: "forward" };
  assert.deepEqual(start, { kind: "start", board, depth: 0, from: null, to: null, estimate: 1, ...common });
  const child = "11111/01*11/00011/00011/00000";
  assert.deepEqual(cut, { kind: "cut", board: child, depth: 1, from: "c4", to: "d2", estimate: 2, ...common });

  assert.equal(running.step(100).length, 20);
  assert.deepEqual(running.step(), []);
  const counters = { expanded: 4, generated: 15, peakStored: 3, perDepth: [2, 8, 7], sortComparisons: 0, table: null };
  const perBound = [
    { bound: 1, expanded: 1, generated: 4, finished: true, found: false },
    { bound: 2, expanded: 3, generated: 11, finished: true, found: true },
  ];
  assert.deepEqual(running.state, { status: "solved", distance: 2, moves: solve(board).moves, ...counters, perBound });
  const none = {
    expanded: 0,
    generated: 0,
    peakStored: 0,
    perDepth: [],
    perBound: [],
    sortComparisons: 0,
    table: null,
  };
  assert.deepEqual(before, { status: "running", distance: null, moves: [], ...none });
});

test("a hash's table has the chains and comparisons of one written here, and changes nothing else", () => {
  const plain = search(SEVEN, { algorithm: "bfs" });
  const events = plain.step(100_000);
  for (const [hash, factor] of Object.entries({ bkdr: 131, decimal: 10, sum: 1 })) {
    const table = new Map();
    let comparisons = 0;
    for (const { board } of events.filter(({ kind }) => ["start", "add", "seen"].includes(kind))) {
      const codes = Buffer.from(board.replaceAll("/", "").replace("*", " "));
      const bucket = (codes.reduce((h, code) => Math.imul(h, factor) + code, 0) & 0x7fffffff) % 3_000_000;
      const chain = table.get(bucket) ?? [];
      comparisons += chain.indexOf(board) + 1 || chain.length;
      if (!chain.includes(board)) table.set(bucket, [board, ...chain]);
    }
    const lengths = [...table.values()].map((chain) => chain.length).sort((a, b) => a - b);
    const chains = [...new Set(lengths)].map((length) => ({
      length,
      buckets: lengths.filter((n) => n === length).length,
    }));
    const hashed = search(SEVEN, { algorithm: "bfs", hash });
    assert.deepEqual(hashed.step(100_000), events);
    const expected = { buckets: 3_000_000, used: table.size, longestChain: lengths.at(-1), comparisons, chains };
    assert.deepEqual(hashed.state, { ...plain.state, table: expected });
  }
  assert.equal(search(SEVEN, { algorithm: "bfs", hash: "sum", dedupe: false }).state.table, null);
  assert.equal(search(SEVEN, { algorithm: "astar", hash: "sum" }).state.table, null);
});

test("sorting children counts the comparisons of an insertion sort", () => {
  // The start's children have the estimates 1, 0 and 2: one comparison moves the 0, and one leaves the 2.
  const running = search("11111/0111*/00111/00001/00000", { algorithm: "ida", ordered: true });
  running.run(Number.POSITIVE_INFINITY);
  assert.deepEqual([running.state.expanded, running.state.sortComparisons], [1, 2]);
});

test("bad options and counts throw an error that names them", () => {
  const refused = (call, name) => assert.throws(call, { name: "PuzzleError", code: "option", message: RegExp(name) });
  refused(() => search(SEVEN), "algorithm");
  refused(() => search(SEVEN, { algorithm: "beam" }), "algorithm");
  for (const bad of [
    { heuristic: "manhattan" },
    { dedupe: "no" },
    { hash: "md5" },
    { ordered: 1 },
    { deepening: 2 },
    { limit: -1 },
    { depth: 3 },
  ]) {
    refused(() => search(SEVEN, { algorithm: "ida", ...bad }), Object.keys(bad)[0]);
  }
  assert.throws(() => search("101", { algorithm: "bfs" }), { name: "PuzzleError" });

  const running = search(SEVEN, { algorithm: "ida", limit: Number.POSITIVE_INFINITY });
  for (const bad of [-1, 1.5, Number.NaN, "3", null]) {
    refused(() => running.step(bad), "count");
    refused(() => running.run(bad), "expansions");
  }
  running.run(Number.POSITIVE_INFINITY);
  assert.equal(running.state.distance, 7);
});

test("a search that is disposed of keeps its state and throws when stepped", () => {
  const running = search(SWAP, { algorithm: "bfs" });
  running.run(10);
  running.dispose();
  running.dispose();
  assert.equal(running.state.expanded, 10);
  assert.throws(() => running.step(), /disposed/);
});

test("changing the options object does not affect a running search", () => {
  const options = { algorithm: "bfs", goal: SWAP, limit: 11 };
  const [stepped, run] = [search(GOAL, options), search(GOAL, options)];
  options.limit = 2;
  let expansions = 0;
  while (stepped.state.status === "running") {
    expansions += stepped.step(7777).filter(({ kind }) => kind === "expand").length;
  }
  run.run(Number.POSITIVE_INFINITY);
  assert.deepEqual(stepped.state, run.state);
  assert.deepEqual(run.state.perDepth, [1, 8, 14, 38, 148, 368, 1001, 2440, 6468, 14116, 32825, 64782]);
  assert.equal(expansions, run.state.peakStored - 64782);
});

test("dispose frees a large search's memory", async () => {
  const before = await liveMebibytes();
  const running = search(SWAP, { algorithm: "bfs", dedupe: false });
  running.run(2_000_000);
  assert.ok((await liveMebibytes()) > before + 40);
  running.dispose();
  assert.ok((await liveMebibytes()) < before + 4);
  assert.equal(running.state.expanded, 2_000_000);
});

for (const options of [{ algorithm: "bfs", dedupe: false }, { algorithm: "astar" }]) {
  test(`${options.algorithm} runs out of memory under 256 MiB, with no trap`, () => {
    const running = search(SWAP, options);
    running.run(100_000);
    const memory = memories.at(-1).deref();
    running.run(Number.POSITIVE_INFINITY);
    assert.equal(running.state.status, "out-of-memory");
    const used = memory.buffer.byteLength / 2 ** 20;
    assert.ok(used > 128 && used <= 256, `${used} MiB`);
  });
}
