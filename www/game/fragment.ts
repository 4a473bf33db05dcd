// Parses and formats the `name=value&…` fields of a URL fragment.
import { attempt, PuzzleError } from "../core/error.js";
import { readBoard } from "../core/reading.js";

export type Fields = Record<string, string | undefined>;

const BOARD_FIELDS = ["board", "goal"];
/** The fields whose values are read in any letter case. In a board, a seed or a formula, case can matter. */
const KEYWORD_FIELDS = ["view", "mode", "theme", "element"];
/** Punctuation that gets copied with a link at the end of a sentence. `%E3%80%82` is the encoded Chinese full stop. */
const TRAILING_PUNCTUATION = /([.,;:!?。]|%E3%80%82)$/i;

export function isBoard(text: string): boolean {
  return !(attempt(() => readBoard(text)) instanceof PuzzleError);
}

/** Whether the last field is a valid board as it is. If so, a final `.` is its empty square, not punctuation. */
function endsInBoard(fragment: string): boolean {
  const [name = "", value = ""] = [...new URLSearchParams(fragment)].at(-1) ?? [];
  return BOARD_FIELDS.includes(name.toLowerCase()) && isBoard(value);
}

/** Parses a fragment. Accepts `&amp;` from HTML source, and ignores punctuation copied from the end of a sentence. */
export function readFragment(fragment: string): Fields {
  const text = fragment.replace(/^#/, "").replace(/&(amp(;|%3B))+/gi, "&");
  const trimmed = TRAILING_PUNCTUATION.test(text) && !endsInBoard(text) ? text.replace(TRAILING_PUNCTUATION, "") : text;
  const pairs = [...new URLSearchParams(trimmed)].map(([written, value]) => {
    const name = written.toLowerCase();
    return [name, KEYWORD_FIELDS.includes(name) ? value.toLowerCase() : value];
  });
  return Object.fromEntries(pairs);
}

/** Markdown and chat apps drop `*`, brackets and a final `.`, so they are percent-encoded. A board uses `_` for `*`. */
function encode(text: string, isBoardField = false): string {
  const escaped = encodeURIComponent(isBoardField ? text.replaceAll("*", "_") : text);
  const plain = isBoardField ? escaped.replaceAll("%2F", "/") : escaped;
  return plain.replace(/[*()!']|\.$/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Formats a fragment, with its `#`. Chat apps drop a final `_`, so `view` is appended if it would end in one. */
export function writeFragment(fields: Fields): string {
  const { view, ...rest } = fields;
  const pairs = Object.entries(rest).flatMap(([name, value]) =>
    value === undefined ? [] : [`${encode(name)}=${encode(value, BOARD_FIELDS.includes(name))}`],
  );
  if (view !== undefined || /(_|%E3%80%82)$/.test(pairs.at(-1) ?? "")) pairs.push(`view=${encode(view ?? "play")}`);
  return `#${pairs.join("&")}`;
}
