// `knights-puzzle test`: looks for the smallest input that a contest program fails on.
import { parseArgs } from "node:util";
import type { Format, TestFile, TestKind } from "../../generated/core.js";
import { counted } from "../../locales/language.js";
import { type Command, readFlags } from "../command.js";
import { runTaskSync, showProgress, UsageError } from "../io.js";
import { describeFailure, headline } from "./failure.js";
import { Tester, type Trial } from "./tester.js";

const KINDS: Record<TestKind, string> = {
  near: "boards within 4 moves",
  tricky: "tricky boards",
  limit: "boards at the limit or one short of it",
  costliest: "boards that cost a contest IDA* the most",
};

const FLAGS = {
  format: { type: "string" },
  // A fixed default, so that a failure is reproducible.
  seed: { type: "string", default: "1" },
  "time-limit": { type: "string", default: "2" },
} as const;

const MAX_TIME_LIMIT_SECONDS = 86_400;

/** The arguments before the program's name. They need not end in `--`, which PowerShell drops. */
function ownArguments(args: string[]): string[] {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const programIndex = tokens.find(({ kind }) => kind === "positional")?.index ?? args.length;
  const formatIndex = args.findIndex((arg) => arg.startsWith("--format"));
  // `--format` is required, so if it first appears after the program, the options do: `test ./mine --format uva`.
  return formatIndex > programIndex ? args : args.slice(0, programIndex);
}

function parseTestArguments(args: string[]): { tester: Tester; seed: string } {
  const own = ownArguments(args);
  const { values, positionals } = readFlags(own, FLAGS);
  const [command, ...rest] = [...positionals, ...args.slice(own.length)];
  if (values.format === undefined) throw new UsageError("test needs --format uva, scoi, lightoj or exact.");
  if (!command) throw new UsageError("test needs a program, as in: knights-puzzle test --format scoi -- ./mine");
  const seconds = Number(values["time-limit"]);
  if (!(seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS)) {
    throw new UsageError(`--time-limit must be a number of seconds, above 0 and up to ${MAX_TIME_LIMIT_SECONDS}.`);
  }
  return { tester: new Tester({ command, args: rest, seconds }, values.format as Format), seed: values.seed };
}

/** One "Passed" line for each kind of test among `files`. */
function listPassed(files: TestFile[]): string[] {
  return Object.entries(KINDS).flatMap(([kind, name]) => {
    const count = files.filter((file) => file.kind === kind).flatMap((file) => file.boards).length;
    return count > 0 ? [`Passed ${count} ${name}.`] : [];
  });
}

async function explain(failure: Trial, kind: TestKind, files: TestFile[], tester: Tester): Promise<string[]> {
  const smallest = await tester.shrink(failure);
  // A tricky file has only one board at the limit, and any deep-search bug may fail on it. Run more to find which.
  if (smallest.termination.kind === "finished" && tester.diagnose(smallest).causes[0] === "at-limit") {
    for (const { boards } of files.filter((file) => file.kind === "limit").slice(0, 2)) await tester.run(boards);
  }
  const [before, after] = [failure.boards.length, smallest.boards.length];
  const cut = after < before ? `, reduced to ${counted(after, "board")}` : "; the smaller files that were tried pass";
  const found = `${headline(smallest, tester)} on a file of ${before} ${KINDS[kind]}${cut}.`;
  const isWorstCase = kind === "costliest" && smallest.termination.kind === "time-out";
  const caveat = isWorstCase ? ["These are the slowest possible boards; a judge's own may be easier."] : [];
  return [found, ...caveat, "", ...describeFailure(smallest, tester)];
}

async function findFailure(tester: Tester, seed: string): Promise<string[]> {
  const files = runTaskSync("Making the files", "testFiles", { format: tester.format, seed });
  let slowest = 0;
  for (const [index, { kind, boards }] of files.entries()) {
    showProgress("Testing", index / files.length);
    const trial = await tester.run(boards);
    slowest = Math.max(slowest, trial.seconds);
    if (!trial.hasFailed) continue;
    process.exitCode = 1;
    return [...listPassed(files.slice(0, index)), ...(await explain(trial, kind, files, tester))];
  }
  const summary = `No failure found in ${files.length} files; the slowest took ${slowest.toFixed(2)} s.`;
  return [...listPassed(files), `${summary} Another --seed tries other boards.`];
}

export const testCommand: Command = {
  usage: "--format F [--seed S] [--time-limit SECONDS] [--] PROGRAM [ARGUMENT…]",
  help: [
    "Run your program on the judge's kind of files. At the first that it fails, print",
    "the fewest boards that still fail and the likely cause, and exit with 1.",
  ],
  ownArguments,
  async *run(args) {
    const { tester, seed } = parseTestArguments(args);
    yield `${(await findFailure(tester, seed)).join("\n")}\n`;
  },
};
