// Writes standard output, and reports an error if it could not be written completely.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { clearProgress } from "./io.js";

/** Writing the output failed, so it is incomplete. */
export class OutputError extends Error {}

/** Codes that mean a reader such as `head` closed the pipe, which is not an error. Windows gives `EOF`. */
const CLOSED_PIPE_CODES = new Set(["EPIPE", "EOF", "ECONNRESET"]);

const WRITE_ERRORS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached its size limit",
  EBADF: "standard output is not open for writing",
};

async function write(chunk: string): Promise<void> {
  const { stdout } = process;
  if (stdout.isTTY) clearProgress();
  // Node's stdout stream ignores partial writes to a file. `writeFileSync` writes everything or throws.
  if (!((stdout as unknown) instanceof Socket)) return writeFileSync(stdout.fd, chunk);
  return new Promise((resolve, reject) => stdout.write(chunk, (error) => (error ? reject(error) : resolve())));
}

/** Writes each chunk before requesting the next, so a slow reader applies backpressure and a closed pipe stops it. */
export async function writeOutput(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  // Ignore the event, because the failed write's callback receives the same error.
  process.stdout.on("error", () => {});
  for await (const chunk of chunks) {
    try {
      await write(chunk);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (CLOSED_PIPE_CODES.has(code)) return;
      throw new OutputError(`The output could not be written completely: ${WRITE_ERRORS[code] ?? message}.`);
    }
  }
}
