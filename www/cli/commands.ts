// The subcommands. Each gives what goes to standard output, so bad input prints no answers.
import { type ParseArgsConfig, parseArgs } from "node:util";
import type { Format } from "../api/judge.js";
import { solve } from "../api/solver.js";
import { counted } from "../locales/language.js";
import { readText, tell, UsageError, work } from "./io.js";

type Flags = NonNullable<ParseArgsConfig["options"]>;

/** The flags, and the one argument that a command may take, called `argument` in messages. */
function readArguments<F extends Flags>(args: string[], options: F, argument?: string) {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: argument !== undefined });
    if (positionals.length > 1) {
      throw new Error(`Give one ${argument}, not ${positionals.length}; put quotes round one that has a space or a *`);
    }
    return { values, positional: positionals[0] };
  } catch (error) {
    // After an unknown flag Node goes on to advice about `--` that would mislead here.
    const cause = (error as Error).message.replace(/\.?( To specify a positional.*)?$/, "").replaceAll("\n", " ");
    throw new UsageError(`${cause}. See knights-puzzle --help.`);
  }
}

/** What is no whole number becomes NaN, which the core refuses with the flag's range. */
function whole(text: string | undefined): number | undefined {
  return text === undefined ? undefined : /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

async function judgeCommand(args: string[]): Promise<string> {
  const { values, positional } = readArguments(args, { format: { type: "string", default: "exact" } }, "FILE");
  const options = { format: values.format as Format };
  // A bad format is refused now, not after the whole input has been typed.
  work("", "compare", "", "", options);
  const { output, notes, moreNotes } = work("Judging", "report", await readText(positional), options);
  for (const note of notes) tell(`note: ${note.message}`);
  if (moreNotes > 0) tell(`note: and ${moreNotes} more.`);
  return output;
}

function solveCommand(args: string[]): string {
  const { values, positional } = readArguments(args, { goal: { type: "string" }, json: { type: "boolean" } }, "BOARD");
  if (positional === undefined) throw new UsageError("solve needs a BOARD, such as 10110/01_11/10111/01001/00000.");
  const result = solve(positional, { goal: values.goal });
  for (const note of result.notes) tell(`note: ${note.message}`);
  if (values.json || result.status !== "solved") return `${JSON.stringify(result)}\n`;
  const lines = result.moves.map(
    ({ knight, from, to, board }, index) => `${String(index + 1).padStart(2)}. ${knight} ${from}-${to}  ${board}\n`,
  );
  return `${counted(result.distance, "move")}\n${lines.join("")}`;
}

function generateCommand(args: string[]): string {
  const text = { type: "string" } as const;
  const flags = { distance: text, tricky: { type: "boolean" }, count: text, seed: text, format: text } as const;
  const { distance, tricky = false, count, seed, format } = readArguments(args, flags).values;
  if (tricky === (distance !== undefined)) throw new UsageError("generate needs either --distance N or --tricky.");
  const options = { distance: whole(distance), count: whole(count), seed, format: format as Format | undefined };
  return work("Generating", "testInput", options);
}

export const COMMANDS: ReadonlyMap<string, (args: string[]) => string | Promise<string>> = new Map(
  Object.entries({ judge: judgeCommand, solve: solveCommand, generate: generateCommand }),
);
