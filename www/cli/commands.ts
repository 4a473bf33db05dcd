// The subcommands.
import { type Format, parse } from "../api/judge.js";
import { solve } from "../api/solver.js";
import { GOAL } from "../core/types.js";
import { counted } from "../locales/language.js";
import { type Command, readArguments, toInteger } from "./command.js";
import { printMessage, printNotes, readText, runTaskSync, TRIMMED_FLAG, UsageError } from "./io.js";
import { checkHeuristicCommand } from "./lab/check-heuristic.js";
import { listCommand } from "./lab/list.js";
import { searchCommand } from "./lab/search.js";
import { testCommand } from "./test/command.js";

async function* judgeCommand(args: string[]): AsyncIterable<string> {
  const flags = { format: { type: "string", default: "exact" }, ...TRIMMED_FLAG } as const;
  const { values, positional } = readArguments(args, flags, "FILE");
  const options = { format: values.format as Format, trimmed: values.trimmed };
  // Validate the format first, so that the user does not type the whole input before seeing the error.
  runTaskSync("", "rewrite", GOAL, { format: options.format });
  const { output, notes } = runTaskSync("Judging", "report", await readText(positional), options);
  printNotes(notes.map((note) => note.message));
  yield output;
}

function solveCommand(args: string[]): string[] {
  const { values, positional } = readArguments(args, { goal: { type: "string" }, json: { type: "boolean" } }, "BOARD");
  if (positional === undefined) throw new UsageError("solve needs a BOARD, such as 10110/01_11/10111/01001/00000.");
  const result = solve(positional, { goal: values.goal });
  printNotes(result.notes.map((note) => note.message));
  if (values.json || result.status !== "solved") return [`${JSON.stringify(result)}\n`];
  const lines = result.moves.map(
    ({ knight, from, to, board }, index) => `${String(index + 1).padStart(2)}. ${knight} ${from}-${to}  ${board}\n`,
  );
  return [`${counted(result.distance, "move")}\n`, ...lines];
}

function generateCommand(args: string[]): string[] {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const flags = { distance: text, tricky: flag, count: text, distinct: flag, seed: text, format: text };
  const { distance, tricky = false, count, distinct, seed, format } = readArguments(args, flags).values;
  if (tricky === (distance !== undefined)) throw new UsageError("generate needs either --distance N or --tricky.");
  const options = {
    distance: toInteger(distance),
    count: toInteger(count),
    distinct,
    seed,
    format: format as Format | undefined,
  };
  const input = runTaskSync("Generating", "testInput", options);
  const { boards } = parse(input);
  const different = new Set(boards).size;
  if (different < boards.length) {
    printMessage(`note: these ${boards.length} boards include repeats (${different} different); see --distinct.`);
  }
  return [input];
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    judge: {
      usage: "[--format F] [--trimmed] [FILE]",
      help: ["Print what a correct program prints for FILE, or for standard input."],
      run: judgeCommand,
    },
    solve: { usage: "BOARD [--goal BOARD] [--json]", help: ["Print a shortest solution."], run: solveCommand },
    generate: {
      usage: "(--distance N | --tricky) [--count N] [--distinct] [--seed S] [--format F]",
      help: [
        "Print a judge's input file: boards exactly N moves (0 to 39) from the goal,",
        "or boards that catch the usual mistakes. --distinct skips repeated boards.",
      ],
      run: generateCommand,
    },
    test: testCommand,
    list: listCommand,
    search: searchCommand,
    "check-heuristic": checkHeuristicCommand,
  }),
);
