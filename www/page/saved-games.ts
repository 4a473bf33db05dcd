// The site's records, each under its own storage key, so that neither another tab nor damage can affect the rest.
import { readBoard, replayFirst } from "../core/reading.js";
import { readFragment } from "../game/fragment.js";
import { endsAtGoal, type Game, isWon, type Puzzle } from "../game/game.js";
import { displayFields, readGame } from "../game/link.js";
import {
  emptyRecord,
  type GameRecord,
  puzzleKey,
  type RecordStore,
  type SavedGame,
  withGame,
  withWin,
} from "../game/records.js";
import { removeStored, store, stored, storedNames } from "./storage.js";

/** `played` is the time of the last change, in milliseconds. */
export type StoredRecord = GameRecord & { played: number };

const PREFIX = "record:";
const MAX_RECORDS = 500;

/** The last text read for each key, with its record. Checking a record replays its moves, so it is not repeated. */
const parsed = new Map<string, { text: string; record: StoredRecord | undefined }>();
let hasAskedToPersist = false;

export function restoreGame({ start, goal }: Puzzle, { moves, at, solution, fields }: SavedGame): Game {
  const played = moves ? replayFirst(start, moves, moves.length) : [];
  return { start, goal, moves: played, at, solution, metadata: { fields: displayFields(fields) } };
}

function isValidGame(record: Puzzle, saved: SavedGame): boolean {
  const game = restoreGame(record, saved);
  const isIndex = (at: number): boolean => Number.isInteger(at) && at >= 0 && at <= game.moves.length;
  const hasValidSolution = game.solution === undefined || (isIndex(game.solution) && endsAtGoal(game));
  const hasTextFields = Object.values(saved.fields ?? {}).every((value) => typeof value === "string");
  return typeof saved.moves === "string" && isIndex(game.at) && hasValidSolution && hasTextFields;
}

/** Returns undefined for a damaged record, whether it fails a check or makes one throw. */
function parseRecord(key: string, text: string): StoredRecord | undefined {
  try {
    const record = JSON.parse(text) as StoredRecord;
    const isValid =
      puzzleKey(record) === key &&
      [record.start, record.goal].every((board) => readBoard(board).board === board) &&
      [record.played, record.fewest ?? 0, record.best ? record.best.moves : 0].every(Number.isFinite) &&
      record.unaidedWins.every((moves) => typeof moves === "string") &&
      record.games.length > 0 &&
      record.games.every((saved) => isValidGame(record, saved));
    return isValid ? record : undefined;
  } catch {
    return undefined;
  }
}

function loadRecord(key: string): StoredRecord | undefined {
  const text = stored(PREFIX + key) ?? "";
  if (text && parsed.get(key)?.text !== text) parsed.set(key, { text, record: parseRecord(key, text) });
  return text ? parsed.get(key)?.record : undefined;
}

/** The records that can be read, newest first. */
export function listRecords(): StoredRecord[] {
  const keys = storedNames().filter((name) => name.startsWith(PREFIX));
  return keys.flatMap((name) => loadRecord(name.slice(PREFIX.length)) ?? []).sort((a, b) => b.played - a.played);
}

function saveRecord(key: string, record: GameRecord): void {
  const records = listRecords();
  // Later than every other record, even if the clock has been set back.
  const played = Math.max(Date.now(), (records[0]?.played ?? 0) + 1);
  for (const old of records.slice(MAX_RECORDS)) removeStored(PREFIX + puzzleKey(old));
  const isSaved = store(PREFIX + key, JSON.stringify({ ...record, played }));
  if (!isSaved || hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Safari deletes a site's storage after seven days without a visit, unless it is persistent.
  navigator.storage?.persist().catch(() => {});
}

export const savedGames: RecordStore = { get: loadRecord, set: saveRecord };

/** Copies the one game that format version 3 kept, as a link's fragment, into the oldest record. */
export function migrateLastGame(): void {
  const fields = readFragment(stored("game") ?? "");
  const { game, fieldErrors } = readGame(fields);
  if (!fields.board || fieldErrors.length > 0 || loadRecord(puzzleKey(game))) return;
  const empty = { ...emptyRecord(game), assisted: Boolean(fields.assisted) };
  const record = withGame(empty, { ...game, metadata: { fields: displayFields(fields) } });
  store(PREFIX + puzzleKey(game), JSON.stringify({ ...(isWon(game) ? withWin(record, game) : record), played: 0 }));
}
