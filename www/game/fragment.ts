// The `name=value&…` fields of a link's fragment.
import { readBoard } from "../core/reading.js";

export type Fields = Record<string, string | undefined>;

const BOARD_FIELDS = ["board", "goal"];
/** What a sentence that ends in a link leaves on it. The last is the Chinese full stop. */
const FINAL_STOP = /([.,;:!?。]|%E3%80%82)$/i;

/** Whether the fragment ends in a whole board, whose last full stop is then its empty square. */
function endsInBoard(fragment: string): boolean {
  const [name = "", value = ""] = [...new URLSearchParams(fragment)].at(-1) ?? [];
  try {
    return BOARD_FIELDS.includes(name) && Boolean(readBoard(value));
  } catch {
    return false;
  }
}

/** Reads a fragment, also one that was copied from HTML or from the end of a sentence. */
export function readFragment(fragment: string): Fields {
  const text = fragment.replace(/^#/, "").replace(/&(amp(;|%3B))+/gi, "&");
  const mended = FINAL_STOP.test(text) && !endsInBoard(text) ? text.replace(FINAL_STOP, "") : text;
  return Object.fromEntries(new URLSearchParams(mended));
}

/** Markdown and chat apps eat `*`, brackets and a final stop, so a board's empty square is `_` and the rest is escaped. */
function encode(text: string, isBoard = false): string {
  const escaped = encodeURIComponent(isBoard ? text.replaceAll("*", "_") : text);
  const plain = isBoard ? escaped.replaceAll("%2F", "/") : escaped;
  return plain.replace(/[*()!']|\.$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The fragment for these fields, with its `#`. It never ends in `_`, which would be eaten too. */
export function writeFragment(fields: Fields): string {
  const { view, ...rest } = fields;
  const pairs = Object.entries(rest).flatMap(([name, value]) =>
    value === undefined ? [] : [`${encode(name)}=${encode(value, BOARD_FIELDS.includes(name))}`],
  );
  if (view !== undefined || /(_|%E3%80%82)$/.test(pairs.at(-1) ?? "")) pairs.push(`view=${encode(view ?? "play")}`);
  return `#${pairs.join("&")}`;
}
