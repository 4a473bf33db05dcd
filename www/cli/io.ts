// Reads the command's input, runs tasks, and prints messages and progress on standard error.
import { createReadStream } from "node:fs";
import { decode, ENOUGH_BYTES } from "../core/decode.js";
import { beginTask, type TaskAnswer, type TaskArguments, type TaskName } from "../core/tasks.js";
import { withCore } from "../core/wasm.js";

/** An error in the command's arguments or input files. */
export class UsageError extends Error {}

/** Work that finishes faster than this shows no progress line. */
const PROGRESS_DELAY_MILLISECONDS = 500;

const MAX_PRINTED_NOTES = 20;

export const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

let progress: { since: number; shown: string } | undefined;

/**
 * Shows a progress line (`fraction` is 0 to 1) if standard error is a terminal. It is cheap enough to call in a
 * loop, and the line is erased before anything else is printed.
 */
export function showProgress(label: string, fraction: number): void {
  if (!process.stderr.isTTY) return;
  progress ??= { since: performance.now(), shown: "" };
  const line = `${label}: ${Math.floor(fraction * 100)}%`;
  if (line === progress.shown || performance.now() - progress.since < PROGRESS_DELAY_MILLISECONDS) return;
  process.stderr.write(`\r${line.padEnd(progress.shown.length)}`);
  progress.shown = line;
}

export function clearProgress(): void {
  if (progress?.shown) process.stderr.write(`\r${" ".repeat(progress.shown.length)}\r`);
  progress = undefined;
}

/** Replaces control characters, which a terminal would act on, with their code points. */
export function printable(text: string): string {
  const name = (character: string) => character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return text.replace(/[\p{C}\u2028\u2029]/gu, (character) => `⟨U+${name(character)}⟩`);
}

export function printMessage(message: string): void {
  clearProgress();
  process.stderr.write(`knights-puzzle: ${printable(message)}\n`);
}

/** Reads a file, or standard input if `file` is omitted or `-`. */
export async function readText(file = "-"): Promise<string> {
  if (file === "-" && process.stdin.isTTY)
    printMessage("Type or paste the input, then press Ctrl-D (Ctrl-Z on Windows).");
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length >= ENOUGH_BYTES) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const name = file === "-" ? "standard input" : JSON.stringify(file);
    throw new UsageError(`Cannot read ${name}: ${FILE_ERRORS[code] ?? message}.`);
  }
  return decode(Buffer.concat(chunks));
}

/** The flag of every command that reads a file of boards. */
export const TRIMMED_FLAG = { trimmed: { type: "boolean" } } as const;

/** Prints the first few notes about a text, and how many more there are. */
export function printNotes(messages: string[]): void {
  for (const message of messages.slice(0, MAX_PRINTED_NOTES)) printMessage(`note: ${message}`);
  if (messages.length > MAX_PRINTED_NOTES) printMessage(`note: and ${messages.length - MAX_PRINTED_NOTES} more.`);
}

/** The boards of a file, or of standard input, in the canonical form. Prints the notes. */
export async function readBoards(file: string | undefined, trimmed?: boolean): Promise<string[]> {
  const text = await readText(file);
  const { boards, notes } = withCore((core) => core.parse(text, { trimmed }));
  printNotes(notes.map((note) => note.message));
  return boards;
}

/** Runs a task to completion, showing its progress under `label`. */
export function runTaskSync<N extends TaskName>(label: string, name: N, ...args: TaskArguments<N>): TaskAnswer<N> {
  return withCore((core) => {
    const task = beginTask(core, name, args);
    for (;;) {
      const answer = task.advance(50);
      if (answer !== undefined) {
        task.free();
        return answer as TaskAnswer<N>;
      }
      showProgress(label, task.progress?.() ?? 0);
    }
  });
}
