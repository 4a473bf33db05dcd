// Reads, plays and saves the cases of a judged file.

import { gameFields } from "../../game/link.js";
import type { Report } from "../../generated/core.js";
import { runTask } from "../../workers/engine.js";
import { address, navigate } from "../address.js";
import { download } from "../transfer.js";

/** The length of a canonical board and its newline. */
const BOARD_LENGTH = 30;

export function caseCount({ boards }: Report): number {
  return boards.length / BOARD_LENGTH;
}

/** The board of case `number`, from 1. */
export function boardOf({ boards }: Report, number: number): string {
  return boards.slice((number - 1) * BOARD_LENGTH, number * BOARD_LENGTH - 1);
}

/** Opens a case in the play view, at the start of its solution. */
export async function play(report: Report, number: number): Promise<void> {
  const addressAtClick = address();
  const { board: start, goal, ...result } = await runTask("solve", [boardOf(report, number)]);
  // Solving can take a moment. Do nothing if the user has navigated or clicked another case in the meantime.
  if (address() !== addressAtClick || result.status !== "solved") return;
  const game = gameFields({ start, goal, moves: result.moves, at: 0, solution: 0 });
  navigate({ ...game, case: String(number), view: "play" });
}

/** Downloads case `number`, or every case if it is omitted, in the judge's exact input format. */
export async function saveInput(report: Report, number?: number): Promise<void> {
  const { format } = report;
  const boards = number === undefined ? report.boards : boardOf(report, number);
  download(
    `${format}${number === undefined ? "" : `-case-${number}`}.in`,
    await runTask("rewrite", [boards, { format }]),
  );
}
