// Selects the part of a long text that is displayed.

const LENGTH = 6000;
/** Each end of an excerpt moves by up to this many characters, to the start of a line. */
const MAX_LINE_LENGTH = 200;
/** The same line endings as the Rust parser counts, so that line numbers agree. */
const LINE_END = /\r\n|[\n-\r\x85\u2028\u2029]/g;

/** The offset of a line and column, both from 1. */
export function offsetOf(text: string, line: number, column: number): number {
  let current = 1;
  for (const { index, 0: end } of text.matchAll(LINE_END))
    if (++current === line) return index + end.length + column - 1;
  return column - 1;
}

/** The line of an offset, from 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(LINE_END).length;
}

/** The offsets of the start and the end of the lines around an offset. Only a very long line is cut. */
export function excerptAround(text: string, at: number): { start: number; end: number } {
  const nextLineStart = (from: number): number => from + text.slice(from, from + MAX_LINE_LENGTH).indexOf("\n") + 1;
  const start = at < LENGTH / 2 ? 0 : nextLineStart(at - LENGTH / 2);
  return { start, end: nextLineStart(Math.min(start + LENGTH, text.length)) };
}
