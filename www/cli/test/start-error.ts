// Explains why the user's program cannot start.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { FILE_ERRORS, UsageError } from "../io.js";

function cannotStart(command: string, cause: string): UsageError {
  return new UsageError(`Cannot start ${JSON.stringify(command)}: ${cause}.`);
}

/** The first bytes of a file, one character each, or "" if it cannot be read. */
function readStart(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path).toString("latin1", 0, 1000) : "";
  } catch {
    return "";
  }
}

/** Why the system could not run what is at `path`, if its name or content shows it. */
function faultInFile(path: string): string | undefined {
  if (/\.(bat|cmd)$/i.test(path)) return "a batch file needs a shell; put cmd /c before it";
  const start = readStart(path);
  if (/^#!.*\r/.test(start)) return "its #! line ends in CRLF; save it with LF line ends, or put its interpreter first";
  if (start.startsWith("\xef\xbb\xbf#!")) return "a byte-order mark comes before its #! line; save it without one";
  if (start === "" || start.startsWith("#!") || start.includes("\0")) return undefined;
  return "it is a source file; compile it and name the result, or put its interpreter first, as in python3 mine.py";
}

/**
 * Throws if `command` is the path of a file that is no program. This cannot wait for the system's error, because an
 * executable source file is run as a shell script, and `env` reports a CRLF only after it has started.
 */
export function checkProgramFile(command: string): void {
  const fault = command !== basename(command) && faultInFile(command);
  if (fault) throw cannotStart(command, fault);
}

function causeOf(command: string, { code = "", message }: NodeJS.ErrnoException): string {
  const file = existsSync(command) ? statSync(command) : undefined;
  if (file?.isDirectory()) return "it is a folder; name the program in it";
  if (file && code === "EACCES") return "it has no permission to run; add that with chmod +x";
  if (file && code === "ENOENT")
    return command === basename(command) ? `write it as ./${command}` : "its interpreter is not installed";
  const advice = code === "ENOENT" && /\s/.test(command) ? "; no shell is used, so pass each argument separately" : "";
  return (FILE_ERRORS[code] ?? message) + advice;
}

export function spawnError(command: string, error: NodeJS.ErrnoException): UsageError {
  return cannotStart(command, faultInFile(command) ?? causeOf(command, error));
}
