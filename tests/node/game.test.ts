import assert from "node:assert/strict";
import { test } from "node:test";
import { neighbors, replay, solve } from "../../dist/index.js";
import { readFragment, writeFragment } from "../../www/game/fragment.js";
import { newGame, play, playAll, position, withGoal, withSolution } from "../../www/game/game.js";
import { currentGame, historyOf, record, redo, seekHistory, undo } from "../../www/game/history.js";
import { progressAfter } from "../../www/game/levels.js";
import { gameFields, readGame } from "../../www/game/link.js";
import { readPasted } from "../../www/game/paste.js";
import { transcript } from "../../www/page/play/transcript.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";

const SEEDS = Array.from({ length: 30 }, (_, index) => 7919 * (index + 1));
const NEAR_GOAL = neighbors(GOAL)[0].board;
const plain = (value) => JSON.parse(JSON.stringify(value));
const squares = (game) => game.moves.map(({ from }) => from).join("");

/** A seeded random generator, and `change`, which applies a random user action to a history. */
function seededRandom(seed) {
  let state = seed;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const pick = (items) => items[below(items.length)];
  const move = (game) => play(game, pick(neighbors(position(game))));
  const changes = [
    ...[move, move, move, move],
    (game) => withSolution(game, solve(position(game), { goal: game.goal }).moves),
    (game) => newGame(game.start, game.goal),
    (game) => withGoal(game, game.goal === GOAL ? NEAR_GOAL : GOAL),
    (game) => newGame(pick([SEVEN, NEAR_GOAL, neighbors(SEVEN)[1].board]), game.goal),
    (game) => playAll(game, move(move(playAll(game, []))).moves.slice(game.at)),
  ];
  return { below, pick, change: (history) => record(history, pick(changes)(currentGame(history))) };
}

/** The history after each step of a seeded sequence of changes, undos, redos and seeks. */
function randomHistories(seed) {
  const { below, pick, change } = seededRandom(seed);
  const seek = (history) => seekHistory(history, below(currentGame(history).moves.length + 1));
  const histories = [historyOf(newGame(SEVEN, GOAL))];
  while (histories.length < 60) {
    histories.push(pick([change, change, change, undo, redo, seek])(histories.at(-1)) ?? histories.at(-1));
  }
  return histories;
}

const HISTORIES = SEEDS.flatMap(randomHistories);

/** Asserts that `game` equals `before`, ignoring any extra moves at the end that Redo would replay. */
function assertRestored(game, before) {
  assert.deepEqual(plain({ ...game, moves: game.moves.slice(0, before.moves.length) }), plain(before));
}

test("from any state, random actions are all undone exactly, and all redone", () => {
  for (const [index, start] of HISTORIES.filter((_, index) => index % 10 === 0).entries()) {
    const { change } = seededRandom(index + 1);
    const games = [];
    let history = start;
    while (games.length < 20) {
      games.push(currentGame(history));
      history = change(history);
    }
    const end = currentGame(history);
    for (const before of games.toReversed()) {
      history = undo(history);
      assertRestored(currentGame(history), before);
    }
    for (const _ of games) history = redo(history);
    assert.deepEqual(currentGame(history), end);
  }
});

test("seeking reaches any move, and keeps every move and every undo entry", () => {
  for (const history of HISTORIES) {
    const game = currentGame(history);
    for (const at of [0, game.moves.length >> 1, game.moves.length]) {
      const moved = seekHistory(history, at);
      assertRestored(currentGame(moved), { ...game, at });
      assert.equal(moved.games.length, history.games.length);
    }
  }
});

test("every game round-trips through its link", () => {
  for (const game of HISTORIES.map(currentGame)) {
    const fragment = writeFragment(gameFields(game));
    assert.doesNotMatch(fragment, /\*|_$/);
    const opened = readGame(readFragment(fragment));
    assert.deepEqual(plain(opened), plain({ game, notes: [], fieldErrors: [] }), fragment);
    assert.deepEqual(plain(currentGame(historyOf(opened.game))), plain(game));
  }
});

test("a link's moves are undone and redone one at a time, also after seeking", () => {
  const opened = historyOf(readGame({ board: SEVEN, moves: "e5d3b2", at: "0" }).game);
  assert.equal(undo(opened), undefined);
  assert.equal(currentGame(redo(opened)).at, 1);
  assert.equal(currentGame(undo(seekHistory(opened, 3))).at, 2);
});

test("a link copied from HTML source or from the end of a sentence parses correctly", () => {
  const lastIsEmpty = "11111/01111/00011/00001/0000";
  for (const [fragment, fields] of [
    ["#moves=e5d3&amp;at=1.", { moves: "e5d3", at: "1" }],
    ["#step=5&amp;amp;view=search%E3%80%82", { step: "5", view: "search" }],
    [`#board=${SEVEN}.`, { board: SEVEN }],
    [`#goal=${lastIsEmpty}.`, { goal: `${lastIsEmpty}.` }],
    [`#board=${lastIsEmpty}..`, { board: `${lastIsEmpty}.` }],
  ]) {
    assert.deepEqual(readFragment(fragment), fields);
  }
});

test("a field other than a board is fully percent-encoded, and round-trips", () => {
  assert.equal(writeFragment({ heuristic: "floor(1.2*gap)+1/2" }), "#heuristic=floor%281.2%2Agap%29%2B1%2F2");
  for (const seed of ["a*b_c", "end.", "what?", "完。", "&amp;"]) {
    assert.equal(readFragment(writeFragment({ seed })).seed, seed);
  }
});

test("the text of Copy moves parses in both languages, and omits undone moves", () => {
  const other = newGame(EIGHTEEN, SEVEN);
  for (const [index, game] of HISTORIES.map(currentGame).entries()) {
    const pasted = readPasted(transcript(game, new Set([0]), index % 2 ? "en" : "zh"), other).game;
    const count = game.solution === undefined ? game.at : game.moves.length;
    assert.deepEqual(pasted, playAll(newGame(game.start, game.goal), game.moves.slice(0, count)));
  }
});

test("a pasted move list plays from the start if that wins, else from the current position, else from the start", () => {
  const game = playAll(newGame(SEVEN, GOAL), replay(SEVEN, "e5"));
  assert.equal(squares(readPasted("d3-e5 b2-d3", game).game), "e5d3b2");
  const detour = playAll(game, replay(position(game), "c4 a5 b3 c1 d3"));
  assert.equal(squares(readPasted("e5 d3 b2 c4 a3 b5 c3", detour).game), "e5d3b2c4a3b5c3");
  assert.equal(readPasted("e5 d3", detour).origin, "position");
  assert.equal(squares(readPasted("1) Ne5c4 2) Nd3e5", game).game), "e5d3");
  assert.equal(squares(readPasted("B2", game).game), "b2");
  assert.throws(() => readPasted("a5-c4 b3-a5 a1-e1", game), { code: "move", message: /Move 3/ });
  assert.throws(() => readPasted("d3-e5 a1-e1", game), { code: "move", message: /Move 2/ });
});

test("pasted text is recognized as a link, a board or a move list", () => {
  const game = newGame(SEVEN, NEAR_GOAL);
  const link = `https://a.example/#board=${EIGHTEEN.replace("*", "_")}&amp;mode=challenge`;
  for (const text of [`Try ${link}.`, `[it](${link})`, `<iframe src="${link}"></iframe>`, link.split("#")[1]]) {
    const { kind, fields } = readPasted(text, game);
    const pasted = readGame(fields).game;
    assert.deepEqual([kind, pasted.start, pasted.goal, fields.mode], ["link", EIGHTEEN, GOAL, "challenge"], text);
  }
  const rows = EIGHTEEN.split("/");
  for (const text of [
    rows.join("\n"),
    `Figure a1\n${rows.join("\n")}`,
    `board=${JSON.stringify(rows)}`,
    `After e5-c4:\n${EIGHTEEN}`,
    EIGHTEEN.replaceAll("1", "Black ").replaceAll("0", "White ").replace("*", "Empty ").replaceAll("/", "\n"),
  ]) {
    assert.deepEqual(readPasted(text, game).game, { ...newGame(EIGHTEEN, GOAL), metadata: { notes: [] } }, text);
    assert.equal(readPasted(text, game, NEAR_GOAL).game.goal, NEAR_GOAL);
  }
  assert.throws(() => readPasted(EIGHTEEN.replace("0", "1"), game), { code: "pieces" });
  assert.throws(() => readPasted(`${link}&gaol=${SEVEN}`, game), { code: "option", message: /gaol/ });
  assert.throws(() => readPasted("f6-c4", game), { code: "move" });
  assert.throws(() => readPasted("Hello there", game), { code: "empty" });
});

test("a Start: or Goal: line with no board is a title", () => {
  const game = newGame(SEVEN, GOAL);
  for (const title of ["Goal: get every knight home", "Goal: 10 moves or fewer", "Start:", "目标：七步"]) {
    assert.equal(squares(readPasted(`${title}\n1. e5-c4\n2. d3-e5`, game).game), "e5d3", title);
  }
  assert.equal(readPasted(`Goal: practice\nGoal: ${NEAR_GOAL}\ne5-c4`, game).game.goal, NEAR_GOAL);
  assert.throws(() => readPasted(`Start: ${SEVEN.replace("0", "1")}\ne5-c4`, game), { code: "pieces" });
});

test("a win never lowers the level, and only the fewest moves without help raise it", () => {
  for (const [moves, fewest, assisted, level, progress] of [
    [7, 7, false, 7, { level: 8, next: 8 }],
    [1, 1, false, 7, { level: 7, next: 2 }],
    [20, 18, false, 7, { level: 7, next: 18, noHarder: "wasted" }],
    [36, 36, true, 7, { level: 7, next: 7, noHarder: "help" }],
    [4, 4, true, 15, { level: 15, next: 4, noHarder: "help" }],
    [39, 39, false, 7, { level: 39, next: 39, noHarder: "hardest" }],
    [2, 0, false, 7, { level: 7, next: 1, noHarder: "wasted" }],
  ]) {
    assert.deepEqual(progressAfter({ moves, fewest, assisted }, level), progress);
  }
});
