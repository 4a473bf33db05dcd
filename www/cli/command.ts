// The interface of a subcommand, and helpers that parse its arguments.
import { type ParseArgsConfig, parseArgs } from "node:util";
import { UsageError } from "./io.js";

export interface Command {
  /** The arguments shown after the command's name in `--help`. */
  usage: string;
  /** The lines of `--help` that say what it does. */
  help: string[];
  /** The arguments that are this command's own, if it passes the rest to another program. */
  ownArguments?(args: string[]): string[];
  /**
   * Returns standard output in chunks, and sets `process.exitCode` if the user's program or heuristic fails.
   * It must validate all input before the first chunk, so that bad input prints no answers. Each chunk costs one
   * write, so long output should use chunks of many lines.
   */
  run(args: string[]): Iterable<string> | AsyncIterable<string>;
}

type Flags = NonNullable<ParseArgsConfig["options"]>;

function usageError(cause: string): UsageError {
  return new UsageError(`${cause}. See knights-puzzle --help.`);
}

/** Parses the flags and positional arguments, or throws a `UsageError`. */
export function readFlags<F extends Flags>(args: string[], options: F, allowPositionals = true) {
  try {
    return parseArgs({ args, options, allowPositionals });
  } catch (error) {
    // For an unknown flag, Node appends advice about `--` that would mislead here, so remove it.
    throw usageError((error as Error).message.replace(/\.?( To specify a positional.*)?$/, "").replaceAll("\n", " "));
  }
}

/** Parses the flags and at most one positional argument. `positionalName` names it; omit that to allow none. */
export function readArguments<F extends Flags>(args: string[], options: F, positionalName?: string) {
  const { values, positionals } = readFlags(args, options, positionalName !== undefined);
  if (positionals.length > 1) {
    throw usageError(
      `Give one ${positionalName}, not ${positionals.length}; put quotes around one that has a space or a *`,
    );
  }
  return { values, positional: positionals[0] };
}

/** Anything but digits becomes NaN, which the core rejects with a message that gives the flag's range. */
export function toInteger(text: string | undefined): number | undefined {
  return text === undefined ? undefined : /^\d+$/.test(text) ? Number(text) : Number.NaN;
}
