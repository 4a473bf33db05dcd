// The subcommands.
import type { Format } from "../api/judge.js";
import { solve } from "../api/solver.js";
import { GOAL } from "../core/types.js";
import { counted } from "../locales/language.js";
import { type Command, readArguments, whole } from "./command.js";
import { readText, tell, UsageError, work } from "./io.js";
import { LAB_COMMANDS } from "./lab/index.js";
import { TEST_COMMAND } from "./test/command.js";

/** As many notes as anyone reads. */
const SHOWN_NOTES = 20;

async function* judgeCommand(args: string[]): AsyncIterable<string> {
  const { values, positional } = readArguments(args, { format: { type: "string", default: "exact" } }, "FILE");
  const options = { format: values.format as Format };
  // A bad format is refused now, not after the whole input has been typed.
  work("", "rewrite", GOAL, options);
  const { output, notes } = work("Judging", "report", await readText(positional), options);
  for (const { note, case: number } of notes.slice(0, SHOWN_NOTES)) {
    tell(`note: ${note.message}${number === null ? "" : ` Answer ${number} depends on it.`}`);
  }
  if (notes.length > SHOWN_NOTES) tell(`note: and ${notes.length - SHOWN_NOTES} more.`);
  yield output;
}

function solveCommand(args: string[]): string[] {
  const { values, positional } = readArguments(args, { goal: { type: "string" }, json: { type: "boolean" } }, "BOARD");
  if (positional === undefined) throw new UsageError("solve needs a BOARD, such as 10110/01_11/10111/01001/00000.");
  const result = solve(positional, { goal: values.goal });
  for (const note of result.notes) tell(`note: ${note.message}`);
  if (values.json || result.status !== "solved") return [`${JSON.stringify(result)}\n`];
  const lines = result.moves.map(
    ({ knight, from, to, board }, index) => `${String(index + 1).padStart(2)}. ${knight} ${from}-${to}  ${board}\n`,
  );
  return [`${counted(result.distance, "move")}\n`, ...lines];
}

function generateCommand(args: string[]): string[] {
  const text = { type: "string" } as const;
  const flags = { distance: text, tricky: { type: "boolean" }, count: text, seed: text, format: text } as const;
  const { distance, tricky = false, count, seed, format } = readArguments(args, flags).values;
  if (tricky === (distance !== undefined)) throw new UsageError("generate needs either --distance N or --tricky.");
  const options = { distance: whole(distance), count: whole(count), seed, format: format as Format | undefined };
  return [work("Generating", "testInput", options)];
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    judge: {
      usage: "[--format F] [FILE]",
      help: ["Print what a correct program prints for FILE, or for standard input."],
      run: judgeCommand,
    },
    solve: { usage: "BOARD [--goal BOARD] [--json]", help: ["Print a shortest solution."], run: solveCommand },
    generate: {
      usage: "(--distance N | --tricky) [--count N] [--seed S] [--format F]",
      help: [
        "Print a judge's input file: boards exactly N moves (0 to 39) from the goal,",
        "or boards that catch the usual mistakes.",
      ],
      run: generateCommand,
    },
    test: TEST_COMMAND,
    ...LAB_COMMANDS,
  }),
);
