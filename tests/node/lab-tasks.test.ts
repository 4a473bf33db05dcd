// The core's tasks for the lab, which the package does not export.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, neighbors, search, solve } from "../../dist/index.js";
import { finish } from "../../www/core/tasks.js";
import { freshCore } from "../../www/core/wasm.js";
import { EIGHTEEN, GOAL, SEVEN, SWAP } from "../boards.js";

const core = freshCore();
const END = Number.POSITIVE_INFINITY;
const OTHER_GOAL = "01101/10*10/00111/11000/01010";
const TURNED_GOAL = "00001/00011/00*11/00111/01111";

const sceneAt = (task, step) => task.advance(END, { step }).scene;
const measure = (boards, options, time = {}) => core.measureTask(boards, options, time).advance(END);
const cellAt = (board, square) => board.split("/")[5 - square[1]]["abcde".indexOf(square[0])];

test("a step looks the same after going back to it, with the table and every counter", () => {
  for (const options of [
    { algorithm: "bfs", hash: "decimal" },
    { algorithm: "bfs", hash: "sum" },
    { algorithm: "ida", ordered: true, deepening: "binary" },
    { algorithm: "iddfs" },
  ]) {
    const rewound = core.watchTask(EIGHTEEN, options);
    sceneAt(rewound, 9000);
    for (const step of [8999, 4000, ...Array.from({ length: 60 }, (_, index) => 59 - index)]) {
      const running = search(EIGHTEEN, options);
      running.step(step);
      const scene = sceneAt(rewound, step);
      assert.deepEqual(scene, sceneAt(core.watchTask(EIGHTEEN, options), step));
      assert.deepEqual(scene.state, running.state);
    }
  }
});

test("a search goes back 30,000 events without starting again, and further by starting again", () => {
  for (const algorithm of ["bfs", "bidirectional", "iddfs", "astar", "ida", "dfs"]) {
    const fresh = (step) => sceneAt(core.watchTask(SWAP, { algorithm }), step);
    const rewound = core.watchTask(SWAP, { algorithm });
    sceneAt(rewound, 100_000);
    for (const step of [99_999, 90_000, 70_000, 70_001]) {
      assert.deepEqual(rewound.advance(0, { step }, 1), { scene: fresh(step), arrived: true });
    }
    assert.equal(rewound.advance(0, { step: 5 }, 0).scene.step, 0);
  }
});

test("the first board in the queue is the next to be taken", () => {
  for (const algorithm of ["bfs", "bidirectional", "astar", "greedy"]) {
    const watched = core.watchTask(SWAP, { algorithm });
    const sides = [];
    for (let step = 2; step < 400; step++) {
      const { tree, queue, waiting } = sceneAt(watched, step);
      assert.equal(queue.length, waiting);
      const { kind, board, side } = sceneAt(watched, step + 1).event;
      if (kind !== "expand" && kind !== "stale") continue;
      assert.deepEqual([board, side], [tree[queue[0]].board, tree[queue[0]].side], algorithm);
      if (side !== sides.at(-1)) sides.push(side);
    }
    assert.equal(sides.length > 3, algorithm === "bidirectional");
  }
});

test("the stack is a path from the start even when its events have been dropped", () => {
  const { stack, waiting, tree } = sceneAt(core.watchTask(SWAP, { algorithm: "iddfs" }), 2_000_000);
  assert.deepEqual([stack.length, stack[0].board, tree], [waiting, SWAP, null]);
  for (const [index, { board }] of stack.slice(1).entries()) {
    assert.ok(neighbors(stack[index].board).some((move) => move.board === board));
  }
});

test("a slice of a search with long chains is bounded by comparisons", () => {
  const options = { algorithm: "bfs", hash: "sum" };
  const watched = core.watchTask(SWAP, options);
  const before = sceneAt(watched, 30_000).state.table.comparisons;
  assert.ok(watched.advance(0, { step: END }).scene.state.table.comparisons - before < 100_000);

  const { runs, done } = measure([SWAP], options, { budget: 0 });
  assert.deepEqual([done, runs[0].state.status], [true, "running"]);
  assert.ok(runs[0].state.table.comparisons < 110_000);
});

test("a move changes `misplaced` only by the knight that moved", () => {
  for (const algorithm of ["ida", "astar", "greedy"]) {
    const watched = core.watchTask(EIGHTEEN, { algorithm });
    for (let step = 1; step < 200; step++) {
      const { event, change } = sceneAt(watched, step);
      assert.deepEqual([change?.from ?? null, change?.to ?? null], [event.from, event.to]);
      if (!change) continue;
      assert.equal(change.estimateAfter, event.estimate);
      assert.equal(change.estimateAfter - change.estimateBefore, change.isMisplaced - change.wasMisplaced);
    }
  }
});

test("a set has the boards of its seeds, and is measured board by board however often it is repeated", () => {
  const boards = finish(core, "boardSet", { count: 4, distance: 9, seed: "s" });
  assert.deepEqual(
    boards,
    [1, 2, 3, 4].map((i) => generate({ distance: 9, seed: `s:${i}` })),
  );
  const options = { algorithm: "ida", deepening: "binary" };
  const { runs, done } = measure(boards, options, { repeat: 30 });
  assert.deepEqual([done, runs.length], [true, 4]);
  for (const [index, { state, milliseconds }] of runs.entries()) {
    const running = search(boards[index], options);
    running.run(END);
    assert.deepEqual(state, running.state);
    assert.ok(milliseconds > 0);
  }
});

test("the measured solver gives solve's answer, starts with no tables, and counts those that it builds", () => {
  const { runs } = measure([SEVEN, SWAP, SEVEN], { algorithm: "solver" });
  const [cold, far, warm] = runs;
  assert.deepEqual(far.state.moves, solve(SWAP).moves);
  assert.equal(cold.state.peakStored, 7 + 1);
  assert.ok(cold.state.generated > cold.state.expanded && cold.state.expanded >= 7);
  assert.ok(far.state.peakStored > 1_000_000 && warm.state.peakStored > 1_000_000);
  assert.deepEqual([warm.state.distance, warm.state.expanded], [7, 0]);
  assert.equal(measure([SEVEN], { algorithm: "solver", limit: 6 }).runs[0].state.status, "beyond-limit");
});

test("a larger table leaves less to search, until nothing is left", () => {
  const { census } = core.searchFacts();
  const rows = finish(core, "tableSavings", EIGHTEEN);
  assert.deepEqual(
    rows.map(({ radius }) => radius),
    [0, 3, 5, 7, 9, 11, 13, 15, 17],
  );
  for (const [index, { radius, stored, expanded }] of rows.entries()) {
    const odd = census.filter((_, distance) => distance % 2 === 1 && distance <= radius);
    assert.equal(
      2 * stored,
      odd.reduce((sum, boards) => sum + boards, 0),
    );
    assert.ok(expanded <= (rows[index - 1]?.expanded ?? END));
  }
  assert.deepEqual([rows[0].expanded > 0, rows.at(-1).expanded], [true, 0]);
  assert.deepEqual(finish(core, "tableSavings", GOAL), [{ radius: 0, stored: 0, expanded: 0 }]);
  assert.equal(finish(core, "tableSavings", SEVEN, { goal: OTHER_GOAL }).at(-1).expanded, 0);
});

test("a pattern's value depends only on the empty square and the black knights in each group", () => {
  for (const goal of [GOAL, TURNED_GOAL, OTHER_GOAL]) {
    const values = new Map();
    let repeats = 0;
    const boards = new Set([EIGHTEEN]);
    for (const board of boards) {
      if (boards.size < 400) for (const move of neighbors(board)) boards.add(move.board);
      const { lookups, misplaced, estimate } = core.patternLookups(board, { goal });
      assert.equal(estimate, core.estimateOf("patterns", board, { goal }));
      assert.ok([0, 1].includes(estimate - Math.max(misplaced, ...lookups.map(({ moves }) => moves))));
      for (const [index, { groups, moves }] of lookups.entries()) {
        assert.equal(new Set(groups.flatMap(({ squares }) => squares)).size, 25);
        const blacks = groups.map(({ squares }) => squares.filter((square) => cellAt(board, square) === "1").length);
        assert.deepEqual(
          groups.map(({ black }) => black),
          blacks,
        );
        const key = `${index} ${board.indexOf("*")} ${blacks}`;
        repeats += values.has(key);
        assert.equal(moves, values.get(key) ?? moves);
        values.set(key, moves);
      }
    }
    assert.ok(repeats > 100);
  }
});
