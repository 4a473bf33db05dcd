// The command's dealings with files, pipes and the terminal.
import { createReadStream } from "node:fs";
import { withCore } from "../api/core.js";
import { decode, ENOUGH_BYTES } from "../api/decode.js";
import { type TaskAnswer, type TaskArguments, type TaskName, TaskRunner } from "../api/tasks.js";

/** A fault in how the command was called. */
export class UsageError extends Error {}

/** Work that ends sooner than this shows no progress. */
const QUIET_MILLISECONDS = 500;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** Writes a line on standard error. */
export function tell(message: string): void {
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

/** Runs a task to its end. If that takes long and someone is watching, shows how far it has got. */
export function work<N extends TaskName>(doing: string, name: N, ...args: TaskArguments<N>): TaskAnswer<N> {
  return withCore((core) => {
    const runner = new TaskRunner(core);
    const started = performance.now();
    const id = runner.begin(name, args);
    let shown = "";
    for (;;) {
      const { answer, progress = 0 } = runner.advance(id);
      if (answer !== undefined) {
        if (shown) process.stderr.write(`\r${" ".repeat(shown.length)}\r`);
        return answer as TaskAnswer<N>;
      }
      const line = `${doing}: ${Math.floor(progress * 100)}%`;
      if (process.stderr.isTTY && line !== shown && performance.now() - started > QUIET_MILLISECONDS) {
        shown = line;
        process.stderr.write(`\r${line}`);
      }
    }
  });
}

/** A reader such as `head` may stop listening, which is no fault. A full disk is one. */
export function watchOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE") return;
    tell(`Cannot write the answers: ${message}.`);
    process.exitCode = 1;
  });
}
