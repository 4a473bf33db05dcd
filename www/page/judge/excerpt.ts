// Selects the part of a long text that is displayed.

export interface Excerpt {
  /** Offsets into the whole text. */
  start: number;
  end: number;
  /** Its first line, from 1. */
  line: number;
}

const LENGTH = 6000;
/** The same line endings as the Rust parser counts, so that line numbers agree. */
const LINE_END = /\r\n|[\n-\r\x85\u2028\u2029]/g;

function* lineStarts(text: string): Generator<number> {
  yield 0;
  for (const { index, 0: end } of text.matchAll(LINE_END)) yield index + end.length;
}

/** The offset of a line and column, both from 1. */
export function offsetOf(text: string, line: number, column: number): number {
  let lines = 0;
  for (const start of lineStarts(text)) if (++lines === line) return start + column - 1;
  return text.length;
}

/** The lines around an offset. Only a very long line is cut. */
export function excerptAround(text: string, at: number): Excerpt {
  const from = Math.max(0, at - LENGTH / 2);
  let [start, line] = [0, 0];
  for (const next of lineStarts(text)) {
    if (next > from) break;
    [start, line] = [next, line + 1];
  }
  if (from - start > 200) start = from;
  const end = Math.min(start + LENGTH, text.length);
  return { start, end: end + text.slice(end, end + 200).indexOf("\n") + 1, line };
}
