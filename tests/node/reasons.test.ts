// Checks each sentence of a reason against the boards themselves, on seeded positions and goals.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, generate, neighbors, solve } from "../../dist/index.js";
import { lengthParts, reasonFor } from "../../www/game/reasons.js";
import { describeLength, describeReason } from "../../www/locales/reasons.js";
import { GOAL, SEVEN } from "../boards.js";

const WORDS = {
  en: {
    home: /sends a .*knight home/,
    back: /takes back/,
    leaves: /leaves/,
    next: /(white|black) (\w\d) can go home (\d+)/,
  },
  zh: { home: /骑士归位/, back: /退回上一步/, leaves: /离开/, next: /(白|黑) (\w\d) 在 (\d+) 步之后归位/ },
};

const misplacedSquares = (board, goal) =>
  [...board].flatMap((cell, at) =>
    cell === "*" || cell === goal[at] ? [] : "abcde"[at % 6] + (5 - Math.floor(at / 6)),
  );
const misplaced = (board, goal) => misplacedSquares(board, goal).length;

let state = 20_240_229;
function randomMove(board) {
  state = (state * 48271) % 2147483647;
  const moves = neighbors(board);
  return moves[state % moves.length];
}

/** Games that end at a random goal: a few random moves, then a shortest solution. The first moves may be bad ones. */
const GAMES = Array.from({ length: 60 }, (_, seed) => {
  const goal = seed % 3 ? generate({ distance: 12, seed }) : GOAL;
  let start = goal;
  for (let count = 0; count < 20; count++) start = randomMove(start).board;
  const moves = [randomMove(start)];
  while (moves.length < 4) moves.push(randomMove(moves.at(-1).board));
  moves.push(...solve(moves.at(-1).board, { goal }).moves);
  return { goal, moves, boards: [start, ...moves.map(({ board }) => board)] };
});

test("every reason is true of its position, for any goal, in both languages", () => {
  const kinds = new Set();
  for (const { goal, moves, boards } of GAMES) {
    const change = (at) => misplaced(boards[at + 1], goal) - misplaced(boards[at], goal);
    for (const at of moves.keys()) {
      for (const [language, words] of Object.entries(WORDS)) {
        const text = describeReason(reasonFor(moves.slice(at), goal, moves[at - 1]), language);
        const takesBack = boards[at + 1] === boards[at - 1];
        kinds.add(`${change(at)} ${takesBack}`);
        assert.equal(words.home.test(text), change(at) === -1, text);
        assert.equal(words.back.test(text), takesBack, text);
        if (takesBack || change(at) === -1) continue;

        assert.equal(words.leaves.test(text), change(at) === 1, text);
        const [, colour, named, later] = words.next.exec(text);
        // Follows each knight that is misplaced now, until the first of them goes home.
        const squares = new Map(misplacedSquares(boards[at], goal).map((square) => [square, square]));
        const first = moves.findIndex(({ from, to }, step) => {
          const [origin] = [...squares].find(([, square]) => square === from) ?? [];
          if (step >= at && origin) squares.set(origin, to);
          return step >= at && origin && change(step) === -1;
        });
        const { to, knight } = moves[first];
        assert.deepEqual([to, knight === "white", first - at], [squares.get(named), /white|白/.test(colour), +later]);
      }
    }
  }
  assert.equal(kinds.size, 6, "each effect occurs, with and without taking back");
});

test("a reason does not name a knight that is home now, and only leaves and returns", () => {
  const start = neighbors(GOAL)[0].board;
  const detour = neighbors(start).find(({ board }) => misplaced(board, GOAL) === 2);
  const moves = [detour, ...solve(detour.board).moves];
  assert.equal(moves[1].to, detour.from);
  assert.deepEqual(reasonFor(moves, GOAL).next, { knight: moves[2].knight, square: "c3", movesLater: 2 });
});

test("a solution's explanation counts the misplaced knights, and adds up to its length", () => {
  for (const { goal, moves, boards } of GAMES) {
    const counts = boards.map((board) => misplaced(board, goal));
    const steering = moves.filter((_, at) => counts[at] === counts[at + 1]).length;
    const others = [steering, moves.length - counts[0] - steering].filter(Boolean);
    for (const language of Object.keys(WORDS)) {
      const numbers = describeLength(lengthParts(moves, goal), language).match(/\d+/g).map(Number);
      assert.deepEqual(numbers, [counts[0], counts[0], ...others]);
    }
  }
});

test("the examples of How to solve it hold", () => {
  assert.deepEqual(lengthParts(solve(SEVEN).moves, GOAL), { misplaced: 5, steering: 2, leaving: 0 });
  const { moves } = analyze(SEVEN);
  assert.deepEqual(
    moves.filter(({ distance }) => distance === 6).map(({ from }) => from),
    ["e5"],
  );
  assert.equal(misplaced(moves.find(({ from }) => from === "a3").board, GOAL), 4);
});
