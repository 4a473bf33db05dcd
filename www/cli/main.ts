#!/usr/bin/env node
// The `knights-puzzle` command.
import { version } from "../../package.json";
import { PuzzleError } from "../core/error.js";
import { COMMANDS } from "./commands.js";
import { clearProgress, printMessage, UsageError } from "./io.js";
import { OutputError, writeOutput } from "./output.js";

const USAGES = [...COMMANDS].flatMap(([name, { usage, help }]) => [
  `  knights-puzzle ${name} ${usage}`,
  ...help.map((line) => `      ${line}`),
]);

const HELP = `Shortest solutions for the 5x5 knights puzzle (UVa 10422, SCOI2005).

Usage:
${USAGES.join("\n")}
  knights-puzzle --help | --version

F is a judge's format: uva, scoi, lightoj, or exact (the move count, with no limit).
The default is exact; the test command has no default.
--trimmed says that the file lost its trailing spaces, so a row of four ends in the empty square.
A BOARD is five rows of 1 (black), 0 (white) and one * or _ (empty):
  knights-puzzle solve 10110/01_11/10111/01001/00000

To test your own program:
  knights-puzzle test --format scoi -- ./mine
  knights-puzzle test --format uva --time-limit 5 -- python3 mine.py

Notes and errors go to standard error. Bad input exits with 2 and prints no answers.
`;

function run(args: string[]): Iterable<string> | AsyncIterable<string> {
  const [name, ...rest] = args;
  const command = COMMANDS.get(name ?? "");
  const ownArgs = command?.ownArguments?.(rest) ?? args;
  const flags = ownArgs.includes("--") ? ownArgs.slice(0, ownArgs.indexOf("--")) : ownArgs;
  if (flags.includes("--help") || flags.includes("-h")) return [HELP];
  if (name === "--version") return [`${version}\n`];
  if (command) return command.run(rest);
  const problem = name === undefined ? "Give a command" : `There is no command ${JSON.stringify(name)}`;
  throw new UsageError(`${problem}; choose from ${[...COMMANDS.keys()].join(", ")}, or see knights-puzzle --help.`);
}

// Ignore errors on standard error: there is nowhere to report them, and the exit code still shows failure.
process.stderr.on("error", () => {});
try {
  await writeOutput(run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof PuzzleError || error instanceof UsageError || error instanceof OutputError)) throw error;
  printMessage(error.message);
  process.exitCode = error instanceof OutputError ? 1 : 2;
} finally {
  clearProgress();
}
