import type { PlainError, Problem } from "../generated/core.js";

/** The cause of an error as plain data, from which a translation can write its own sentence. */
export type ErrorDetails = (
  | Problem
  | { kind: "wasm-missing" }
  | { kind: "wasm-forbidden" }
  | { kind: "wasm-memory" }
  | { kind: "wasm-failed"; reason: string }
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

  constructor({ code, message, details, line, column }: ErrorData, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
    this.details = details;
    this.line = line;
    this.column = column;
  }
}

/** The error for a core that could not start, or stopped in a call. `cause` is what was thrown. */
export function wasmFailure(cause: unknown): PuzzleError {
  const [code, reason] = ["unavailable", String(cause)];
  // Each browser throws a different class of error when it has no memory for an instance.
  if (/out of memory|allocat|memory pages/i.test(reason) || (isTrap(cause) && isMemoryLow())) {
    const message = "There is not enough memory; close some tabs or programs, and try again.";
    return new PuzzleError({ code, message, details: { kind: "wasm-memory" } }, { cause });
  }
  const message = `WebAssembly cannot run here: ${reason}`;
  return new PuzzleError({ code, message, details: { kind: "wasm-failed", reason } }, { cause });
}

/** A core traps in the same way for a bug as for a failed allocation, so this asks for 1 GiB, more than any call needs. */
function isMemoryLow(): boolean {
  try {
    new WebAssembly.Memory({ initial: 16_384 });
    return false;
  } catch {
    return true;
  }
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
  if (isTrap(thrown)) throw wasmFailure(thrown);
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
