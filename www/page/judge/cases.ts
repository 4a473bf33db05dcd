// A judged file's cases, and what can be done with one.

import { gameFields } from "../../game/link.js";
import type { Report } from "../../generated/core.js";
import { runTask } from "../../workers/engine.js";
import { address, navigate } from "../address.js";
import { download } from "../transfer.js";

/** A canonical board and its line end. */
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
  const asked = address();
  const { board: start, goal, ...result } = await runTask("solve", [boardOf(report, number)]);
  // A far board takes a moment, in which the user may have gone elsewhere or clicked again.
  if (address() !== asked || result.status !== "solved") return;
  const game = gameFields({ start, goal, moves: result.moves, at: 0, solution: 0 });
  navigate({ ...game, case: String(number), view: "play" });
}

/** Saves case `number`, or with none every case, in the judge's exact input form. */
export async function saveInput(report: Report, number?: number): Promise<void> {
  const { format } = report;
  const boards = number === undefined ? report.boards : boardOf(report, number);
  download(
    `${format}${number === undefined ? "" : `-case-${number}`}.in`,
    await runTask("rewrite", [boards, { format }]),
  );
}
