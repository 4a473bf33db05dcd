import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { distance, GOAL, generate, judge, PuzzleError, parse, replay, solve } from "../../dist/index.js";
import { readOutline } from "../../www/core/reading.js";
import { EIGHTEEN, SEVEN } from "../boards.js";

const FIRST = "11111/*1111/00011/00001/00000";
const LAST = "11111/0111*/00111/00001/00000";

test("rows and grids are read like text", () => {
  for (const board of [SEVEN, FIRST, LAST]) {
    const rows = board.replace("*", " ").split("/");
    const grid = (empty) => rows.map((row) => [...row].map((cell) => (cell === " " ? empty : Number(cell))));
    const indented = `\n${rows.map((row) => `      ${row}\n`).join("")}    `;
    const forms = [rows, rows.map((row) => [...row]), grid(-1), grid(2), grid(""), indented, board.replace("*", "_")];
    for (const form of forms) {
      const { board: read, notes } = solve(form, { limit: 0 });
      assert.deepEqual([read, notes], [board, []]);
    }
  }
});

test("a bad array is rejected with its row as the line", () => {
  const grid = SEVEN.split("/").map((row) => [...row]);
  const cyclic = [...grid];
  cyclic[2] = cyclic;
  for (const [board, code, line] of [
    [grid.slice(1), "shape", undefined],
    [new Array(1e9), "shape", undefined],
    [grid.with(2, [1, 0, 1, 1]), "shape", 3],
    [grid.with(2, [1, 0, 1, 1, undefined]), "shape", 3],
    [cyclic, "shape", 3],
    [grid.with(3, [0, 1, 0, 0, 7]), "character", 4],
    [grid.with(3, [0, 1, 0, 0, Number.NaN]), "character", 4],
    [SEVEN.split("/").with(4, "00O00"), "character", 5],
    [`${SEVEN}\n${SEVEN}`, "shape", 2],
  ]) {
    assert.throws(() => distance(board), { name: "PuzzleError", code, line });
  }
});

test("errors carry details and a UTF-16 column, and the next call works", () => {
  assert.throws(() => parse(`😀: ${SEVEN.replace("*", "3")}`), {
    code: "character",
    line: 1,
    column: 13,
    details: { kind: "character", symbol: "3" },
  });
  assert.throws(() => parse(`3\n${SEVEN}`), { details: { kind: "case-count", stated: 3, found: 1 } });
  assert.throws(() => parse("０".repeat(6 << 20)), { code: "too-large" });
  assert.throws(() => parse("\ud800"), PuzzleError);
  assert.throws(() => judge(SEVEN, { format: "UVa" }), { code: "option" });
  assert.deepEqual(parse(GOAL), { boards: [GOAL], notes: [] });
});

test("a four-cell row is ambiguous in every format, unless the caller says that it was trimmed", () => {
  const text = `1\n${LAST.replace("*", "").replaceAll("/", "\n")}\n`;
  const choices = ["*0111", "0*111", "01*11", "011*1", "0111*"].map((row) => LAST.replace("0111*", row));
  const details = { kind: "short-row", rank: 4, choices, rowEnds: [12] };
  for (const format of ["uva", "scoi", "exact"]) {
    assert.throws(() => judge(text, { format }), { code: "ambiguous", line: 3, details, message: /\*.*--trimmed/ });
  }
  const { cases, notes } = judge(text, { format: "uva", trimmed: true });
  assert.deepEqual(cases, [{ board: LAST, distance: 1 }]);
  assert.deepEqual(
    notes.map(({ code, line, details }) => [code, line, details.square]),
    [["trimmed-row", 3, "e4"]],
  );
});

test("options must be a plain object", () => {
  for (const options of [new Map([["limit", 3]]), new Date(), [], 3, Object.create({ limit: 3 })]) {
    assert.throws(() => solve(SEVEN, options), { code: "option", details: { kind: "not-options" } });
  }
  for (const options of [Object.assign(Object.create(null), { limit: 3 }), runInNewContext("({ limit: 3 })")]) {
    assert.equal(distance(SEVEN, options), null);
  }
});

test("a sample is extracted from its statement", () => {
  const { boards, notes } = parse(`<p>Reach ${GOAL}</p><pre>1\n${SEVEN.replaceAll("/", "\n")}</pre>\n<pre>7</pre>`);
  assert.deepEqual(boards, [SEVEN]);
  assert.deepEqual(
    notes.map(({ code, line, details }) => [code, line, details.kind]),
    [
      ["ignored-text", 1, "before-count"],
      ["ignored-text", 7, "ignored-text"],
    ],
  );
});

test("a move list's heading is read like any other board", () => {
  const letters = SEVEN.replaceAll("1", "B").replaceAll("0", "W");
  for (const text of [
    `Start: ${letters}\nGoal: ${LAST}\n1. white e5-c4`,
    `START:\n${letters.replaceAll("/", "\n").replace("*", " ")}\ngoal:\n${LAST}\nSolution:\ne5`,
    `起点：${SEVEN}目标：${LAST}1. 白 e5-c4`,
    `Goal: 7 moves\nStart: ${JSON.stringify(SEVEN.split("/"))} Goal: ${LAST} Step 1: e5 to c4`,
  ]) {
    assert.deepEqual(readOutline(text), { start: SEVEN, goal: LAST, hasSquare: true }, text);
    assert.equal(replay(SEVEN, text).length, 1, text);
  }
  const typo = `Start: ${SEVEN}\nGoal: ${LAST.replace("*", "x")}\ne5`;
  assert.throws(() => readOutline(typo), {
    line: 2,
    column: 17,
    details: { kind: "character", symbol: "x", field: "goal" },
  });
});

test("judge gives null beyond the limit, and takes 100,000 boards", () => {
  assert.deepEqual(judge(`${SEVEN}\n${EIGHTEEN}`, { format: "scoi" }), {
    output: "7\n-1\n",
    cases: [
      { board: SEVEN, distance: 7 },
      { board: EIGHTEEN, distance: null },
    ],
    notes: [],
  });
  const long = `100000\n${`${SEVEN}/${EIGHTEEN}/`.replaceAll("/", "\n").repeat(50_000)}`;
  assert.equal(judge(long, { format: "scoi" }).output, "7\n-1\n".repeat(50_000));
});

test("a seed gives the same board in wasm as in native code, as a number or a string", () => {
  assert.equal(generate({ distance: 39, seed: "骑士 7" }), "00000/11000/10101/11110/110*1");
  for (const seed of [7, -1.5, 1e21]) {
    assert.equal(generate({ distance: 20, seed }), generate({ distance: 20, seed: String(seed) }));
  }
  assert.ok(new Set(Array.from({ length: 5 }, () => generate({ distance: 22 }))).size > 1);
  for (const options of [
    undefined,
    {},
    { distance: 1.5 },
    { distance: 3, seed: {} },
    { distance: 3, seed: Number.NaN },
  ]) {
    assert.throws(() => generate(options), { code: "option" });
  }
});
