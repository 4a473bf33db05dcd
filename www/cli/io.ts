// The command's input, and what it says on standard error.
import { createReadStream } from "node:fs";
import { decode, ENOUGH_BYTES } from "../core/decode.js";
import type { TaskAnswer, TaskArguments, TaskName } from "../core/tasks.js";
import { withCore } from "../core/wasm.js";
import { TaskRunner } from "../workers/task-runner.js";

/** A fault in how the command was called. */
export class UsageError extends Error {}

/** Work that ends sooner than this shows no progress. */
const QUIET_MILLISECONDS = 500;

export const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

let progress: { since: number; shown: string } | undefined;

/**
 * Shows how far long work has got, from 0 to 1, if someone is watching. It is cheap enough to call in a loop, and
 * the line is taken away before anything else is printed.
 */
export function showProgress(doing: string, share: number): void {
  if (!process.stderr.isTTY) return;
  progress ??= { since: performance.now(), shown: "" };
  const line = `${doing}: ${Math.floor(share * 100)}%`;
  if (line === progress.shown || performance.now() - progress.since < QUIET_MILLISECONDS) return;
  process.stderr.write(`\r${line.padEnd(progress.shown.length)}`);
  progress.shown = line;
}

export function clearProgress(): void {
  if (progress?.shown) process.stderr.write(`\r${" ".repeat(progress.shown.length)}\r`);
  progress = undefined;
}

/** Writes a line on standard error. */
export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`knights-puzzle: ${message}\n`);
}

/** The text of a file or, with none or `-`, of standard input. */
export async function readText(file = "-"): Promise<string> {
  if (file === "-" && process.stdin.isTTY) tell("Type or paste the input, then press Ctrl-D (Ctrl-Z on Windows).");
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
    throw new UsageError(`Cannot read ${name}: ${FILE_FAULTS[code] ?? message}.`);
  }
  return decode(Buffer.concat(chunks));
}

/** Runs a task to its end, showing its progress. */
export function work<N extends TaskName>(doing: string, name: N, ...args: TaskArguments<N>): TaskAnswer<N> {
  return withCore((core) => {
    const runner = new TaskRunner(core);
    const id = runner.begin(name, args);
    for (;;) {
      const { answer, progress = 0 } = runner.advance(id);
      if (answer !== undefined) return answer as TaskAnswer<N>;
      showProgress(doing, progress);
    }
  });
}
