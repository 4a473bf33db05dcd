// A judged file's cases, and what can be done with one.
import { runTask } from "../../api/engine.js";
import type { Report } from "../../generated/core.js";
import { navigate } from "../address.js";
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

/** The verdicts on `count` cases from `first`, found without splitting a long output. */
export function verdictsOf({ output }: Report, first: number, count: number): string[] {
  let start = 0;
  for (let number = 1; number < first; number++) start = output.indexOf("\n", start) + 1;
  return output.slice(start).split("\n", count);
}

export function play(report: Report, number: number): void {
  navigate({ board: boardOf(report, number), view: "play" });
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
