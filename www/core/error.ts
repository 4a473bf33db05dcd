import type { PlainError, Problem } from "../generated/core.js";

/** The cause of an error as plain data, from which a translation can write its own sentence. */
export type ErrorDetails = (
  | Problem
  | { kind: "wasm-missing" }
  | { kind: "wasm-forbidden" }
  | { kind: "wasm-memory" }
) & {
  /** Present when the error is in the goal. */
  field?: "goal";
};

type ErrorData = Omit<PlainError, "details"> & { details: ErrorDetails };

/** Bad input, or an environment where WebAssembly cannot run. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  /** The class of error, such as `"shape"` or `"pieces"`. */
  readonly code: string;
  readonly details: ErrorDetails;
  /** The line of the user's text, from 1, where one applies. */
  readonly line: number | undefined;
  /** The column, from 1, in UTF-16 units. */
  readonly column: number | undefined;

  constructor({ code, message, details, line, column }: ErrorData) {
    super(message);
    this.code = code;
    this.details = details;
    this.line = line;
    this.column = column;
  }
}

export function outOfMemory(cause: unknown): PuzzleError {
  const message = "There is not enough memory; close some tabs or programs, and try again.";
  return Object.assign(new PuzzleError({ code: "unavailable", message, details: { kind: "wasm-memory" } }), { cause });
}

/**
 * Whether a core stopped in the middle of a call, as it does when its memory cannot grow. It must not be called again.
 * This compares names because an error from a worker loses its class.
 */
export function isTrap(thrown: unknown): boolean {
  return thrown instanceof Error && thrown.name === "RuntimeError";
}

/** Rethrows the core's errors, which are plain data, and its traps as `PuzzleError`. Other errors are unchanged. */
export function rethrow(thrown: unknown): never {
  if (isTrap(thrown)) throw outOfMemory(thrown);
  const isData = typeof thrown === "object" && thrown !== null && !(thrown instanceof Error) && "details" in thrown;
  throw isData ? new PuzzleError(thrown as PlainError) : thrown;
}

/** The result of `call`, or the `PuzzleError` that it throws. Any other error is rethrown. */
export function attempt<T>(call: () => T): T | PuzzleError {
  try {
    return call();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
