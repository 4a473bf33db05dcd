// Reads a link to the search view.
import { attempt, PuzzleError } from "../../core/error.js";
import { readSetup, SETTINGS, type Settings } from "../../elements/search/settings/setup.js";
import type { Fields } from "../../game/fragment.js";
import { FORMER_BOARDS, type Page } from "./lessons.js";

export function settingsIn(fields: Fields): Settings {
  return Object.fromEntries(SETTINGS.map((name) => [name, fields[name]]));
}

export function hasSettings(fields: Fields): boolean {
  return SETTINGS.some((name) => fields[name] !== undefined);
}

/** False if a board cannot be read, so that the lab opens the link itself and shows the error. */
function hasSameBoards(one: Settings, other: Settings): boolean {
  const boardsOf = ({ board, goal }: Settings): string | undefined => {
    const parsed = attempt(() => readSetup({ board, goal }));
    return parsed instanceof PuzzleError || parsed.invalid ? undefined : parsed.setup.board + parsed.setup.goal;
  };
  const boards = boardsOf(one);
  return boards !== undefined && boards === boardsOf(other);
}

/** The settings that a reader can change without leaving a lesson's page. */
export function changesOnPage({ step, show, counterexample }: Fields): Settings {
  return Object.fromEntries(Object.entries({ step, show, counterexample }).filter(([, value]) => value !== undefined));
}

/** The settings with which a link opens a lesson's page, or undefined if it gives another board or goal. */
export function settingsOnPage({ settings }: Page, fields: Fields): Settings | undefined {
  const linked = { board: fields.board ?? settings.board, goal: fields.goal };
  // A check does not depend on the board.
  const own = settings.check ? { board: linked.board } : settings;
  if (hasSameBoards(linked, own)) return { ...settings, ...changesOnPage(fields) };
  const board = FORMER_BOARDS[settings.board ?? ""];
  return board && hasSameBoards(linked, { board }) ? settings : undefined;
}
