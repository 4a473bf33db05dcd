// Converts between the lab's settings and the fields of the address.
import { readSetup, SETTINGS, type Settings } from "../../elements/search/settings/setup.js";
import type { Fields } from "../../game/fragment.js";
import { address, tabState } from "../address.js";
import { FORMER_BOARDS, type Page } from "./lessons.js";

export function settingsIn(fields: Fields): Settings {
  return Object.fromEntries(SETTINGS.map((name) => [name, fields[name]]));
}

function hasSameBoards(one: Settings, other: Settings): boolean {
  try {
    const [a, b] = [readSetup(one).setup, readSetup(other).setup];
    return a.board === b.board && a.goal === b.goal;
  } catch {
    // The wasm core cannot start. The lab displays that error.
    return true;
  }
}

/** The URL fields for `settings`. If the board or goal changes, the game's moves no longer apply and are removed. */
export function fieldsForSettings(settings: Settings): Fields {
  const game = hasSameBoards(settings, address()) ? {} : { moves: undefined, at: undefined };
  return { ...settingsIn(settings), ...game };
}

/** The step at which a link opens a lesson's page, or undefined if its board or goal was changed in another view. */
export function stepOnPage({ settings }: Page, fields: Fields): { step: string | undefined } | undefined {
  // A check does not depend on the board.
  const own = settings.check ? { ...settings, board: fields.board ?? "" } : settings;
  if (!fields.board || hasSameBoards(own, fields)) return { step: fields.step ?? settings.step };
  const board = FORMER_BOARDS[settings.board ?? ""];
  return board && hasSameBoards({ board }, fields) ? { step: settings.step } : undefined;
}

/** Whether the address asks for nothing. The Play tab's board does not count, since the tabs pass it on. */
export function isBlank(fields: Fields): boolean {
  const { play } = tabState();
  const ignored = play && hasSameBoards(play, fields) ? ["board", "goal"] : [];
  return [...SETTINGS, "lesson"].every((name) => fields[name] === undefined || ignored.includes(name));
}
