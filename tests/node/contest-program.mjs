// A contest program with optional bugs, to test `knights-puzzle test`: `node contest-program.mjs FORMAT [BUG]`.
import { readFileSync, writeSync } from "node:fs";

const [format, bug] = process.argv.slice(2);
const LIMIT = format === "uva" ? 10 : 15;
const GOAL = "111110111100*110000100000";
const SQUARES = [...GOAL].map((_, index) => index);
const JUMPS = SQUARES.map((a) =>
  SQUARES.filter((b) => Math.abs((Math.floor(a / 5) - Math.floor(b / 5)) * ((a % 5) - (b % 5))) === 2),
);

function reaches(cells, empty, previous, misplaced, left) {
  if (misplaced === 0) return true;
  if (misplaced + Number(bug === "counts-empty" && empty !== 12) > left) return false;
  for (const from of JUMPS[empty]) {
    if (from === previous) continue;
    const knight = cells[from];
    const after = misplaced - Number(knight !== GOAL[from]) + Number(knight !== GOAL[empty]);
    cells[empty] = knight;
    const found = reaches(cells, from, empty, after, left - 1);
    cells[from] = knight;
    if (found) return true;
  }
  return false;
}

function fewestMoves(board) {
  const misplaced = SQUARES.filter((index) => board[index] !== "*" && board[index] !== GOAL[index]).length;
  for (let bound = 0; bound <= LIMIT; bound++) {
    if (reaches([...board], board.indexOf("*"), -1, misplaced, bound)) return movesAtBound(bound);
  }
  return -1;
}

/** Counting the empty square delays the bound that succeeds, but the path that is found is still the shortest. */
function movesAtBound(bound) {
  return bug === "counts-empty" && bound > 0 ? bound - 1 : bound;
}

function verdict(moves, number) {
  if (format === "scoi") return String(moves);
  const prefix = format === "lightoj" ? `Case ${number}: ` : "";
  return prefix + (moves < 0 ? `Unsolvable in less than ${LIMIT + 1} move(s).` : `Solvable in ${moves} move(s).`);
}

const sleep = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

const rows = readFileSync(0, "utf8").split("\n").slice(1);
const boards = rows.join("").replaceAll(" ", "*").match(/.{25}/g);
let best = 0;
for (const [index, board] of boards.entries()) {
  let moves = fewestMoves(board);
  if (bug === "solved" && moves === 0) moves = 2;
  if (bug === "one-too-high" && moves >= 0) moves++;
  if (bug === "keeps-best") moves = best = best > 0 ? Math.min(best, moves) : moves;
  if (bug === "third-case" && index >= 2) moves = 0;
  if (bug === "crash" && moves === 2) throw new Error("out of \x1b[31mrange");
  if (bug === "hang" && moves === 1) sleep(Number.POSITIVE_INFINITY);
  while (bug === "flood" && moves === 1) writeSync(1, "1\n".repeat(4096));
  writeSync(1, verdict(moves, index + 1) + (bug === "no-line-end" && moves === 1 ? "" : "\n"));
}
