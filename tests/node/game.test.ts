import assert from "node:assert/strict";
import { test } from "node:test";
import { neighbors, solve } from "../../dist/index.js";
import { isLocal, markdownSnippet, scriptSnippet } from "../../www/export/snippets.js";
import { readFragment, writeFragment } from "../../www/game/fragment.js";
import { newGame, position, seek } from "../../www/game/game.js";
import { addSolution, playMove, redo, reset, undo } from "../../www/game/history.js";
import { gameFields, readGame } from "../../www/game/link.js";
import { GOAL, SEVEN } from "../boards.js";

/** The states of a seeded run of moves, solves, seeks, resets and undos. */
function* wander(seed) {
  let state = seed;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const move = (history) => {
    const moves = neighbors(position(history.game));
    return playMove(history, moves[below(moves.length)]);
  };
  const actions = [
    ...[move, move, move, undo, undo, redo, reset],
    (history) => addSolution(history, solve(position(history.game)).moves),
    (history) => ({ ...history, game: seek(history.game, below(history.game.moves.length + 1)), followed: 0 }),
  ];
  let history = { game: newGame(SEVEN, GOAL) };
  for (let step = 0; step < 60; step++) {
    history = actions[below(actions.length)](history) ?? history;
    yield history;
  }
}

const SEEDS = Array.from({ length: 30 }, (_, index) => 7919 * (index + 1));
const plain = (value) => JSON.parse(JSON.stringify(value));

test("every game comes back whole from its link", () => {
  for (const { game } of SEEDS.flatMap((seed) => [...wander(seed)])) {
    const fragment = writeFragment(gameFields(game));
    assert.doesNotMatch(fragment, /\*|_$/);
    assert.deepEqual(plain(readGame(readFragment(fragment))), plain({ game, notes: [], faults: [] }), fragment);
  }
});

test("Redo takes back any Undo", () => {
  for (const history of SEEDS.flatMap((seed) => [...wander(seed)])) {
    const undone = undo(history);
    if (undone) assert.deepEqual(plain(redo(undone).game), plain(history.game));
  }
});

test("Undo after a move off the solution brings the solution back", () => {
  const states = SEEDS.flatMap((seed) => [...wander(seed)]).filter(({ game }) => game.solution !== undefined);
  assert.ok(states.length > 100);
  for (const history of states) {
    const { game } = history;
    const stray = neighbors(position(game)).find(({ from }) => from !== game.moves[game.at]?.from);
    const strayed = playMove(history, stray);
    const further = playMove(strayed, neighbors(stray.board)[0]);
    assert.equal(strayed.game.solution, undefined);
    assert.deepEqual(undo(strayed).game, game);
    assert.deepEqual(undo(undo(further)).game, game);
  }
});

test("users' text stays text in snippets", () => {
  assert.equal(
    scriptSnippet("a.js", "x-y", { board: '"><img src=x>&', goal: undefined }),
    '<script src="a.js"></script>\n<x-y board="&quot;&gt;&lt;img src=x&gt;&amp;"></x-y>',
  );
  assert.equal(
    markdownSnippet("a.png", "A* ](x)\n<b>", "https://a.example/(x)"),
    "[![A\\* \\](x) \\<b\\>](a.png)](https://a.example/%28x%29)",
  );
});

test("addresses that readers cannot reach are local", () => {
  const local = ["localhost", "127.0.0.1", "[::1]", "192.168.1.2", "10.0.0.1", "172.20.0.1", "mac.local", "school-pc"];
  for (const host of local) assert.ok(isLocal(new URL(`http://${host}:4173/`)), host);
  assert.ok(isLocal(new URL("file:///stick/offline.html")));
  for (const host of ["a.example", "10.a.example", "172.32.0.1", "[2001:db8::1]"])
    assert.ok(!isLocal(new URL(`https://${host}/`)), host);
});
