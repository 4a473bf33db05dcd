// `knights-puzzle test`: looks for the smallest input that a contest program fails on.
import { parseArgs } from "node:util";
import { parse } from "../../api/judge.js";
import { GOAL } from "../../core/types.js";
import type { Format, TestKind } from "../../generated/core.js";
import { counted } from "../../locales/language.js";
import { type Command, readFlags } from "../command.js";
import { readBoards, runTaskSync, showProgress, TRIMMED_FLAG, UsageError } from "../io.js";
import { describeFailure, headline } from "./failure.js";
import { checkProgramFile } from "./start-error.js";
import { Tester, type Trial } from "./tester.js";

const KINDS: Record<TestKind, string> = {
  near: "boards within 4 moves",
  tricky: "tricky boards",
  limit: "boards at the limit or one short of it",
  costliest: "boards that cost a contest IDA* the most",
};

const FLAGS = {
  format: { type: "string" },
  seed: { type: "string" },
  input: { type: "string" },
  ...TRIMMED_FLAG,
  "time-limit": { type: "string", default: "2" },
} as const;

/** A fixed seed, so that a failure is reproducible. */
const DEFAULT_SEED = "1";
const MAX_TIME_LIMIT_SECONDS = 86_400;
const MAX_LISTED_CASES = 20;
const TRICKY_FILES = 20;

interface TestFile {
  kind: TestKind;
  boards: string[];
}

/** The arguments before the program's name. They need not end in `--`, which PowerShell drops. */
function ownArguments(args: string[]): string[] {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const programIndex = tokens.find(({ kind }) => kind === "positional")?.index ?? args.length;
  const formatIndex = args.findIndex((arg) => arg.startsWith("--format"));
  // `--format` is required, so if it first appears after the program, the options do: `test ./mine --format uva`.
  return formatIndex > programIndex ? args : args.slice(0, programIndex);
}

function parseTestArguments(args: string[]) {
  const own = ownArguments(args);
  const { values, positionals } = readFlags(own, FLAGS);
  const [command, ...rest] = [...positionals, ...args.slice(own.length)];
  if (values.format === undefined) throw new UsageError("test needs --format uva, scoi, lightoj or exact.");
  if (!command) throw new UsageError("test needs a program, as in: knights-puzzle test --format scoi -- ./mine");
  const seconds = Number(values["time-limit"]);
  if (!(seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS)) {
    throw new UsageError(`--time-limit must be a number of seconds, above 0 and up to ${MAX_TIME_LIMIT_SECONDS}.`);
  }
  const { seed, input, trimmed } = values;
  if (seed !== undefined && input !== undefined) throw new UsageError("Give either --seed or --input, not both.");
  if (trimmed && input === undefined) throw new UsageError("--trimmed applies only to the file of --input.");
  checkProgramFile(command);
  return { tester: new Tester({ command, args: rest, seconds }, values.format as Format), seed, input, trimmed };
}

/** Splits boards into files that are no longer than the judge's. */
function splitIntoFiles(boards: string[], format: Format): string[][] {
  const { caseLimit } = runTaskSync("", "report", GOAL, { format });
  const length = Math.ceil(boards.length / caseLimit);
  return Array.from({ length }, (_, index) => boards.slice(index * caseLimit, (index + 1) * caseLimit));
}

/** The files of every kind, the simplest first. */
function generateFiles(format: Format, seed: string): TestFile[] {
  const filesOf = (kind: TestKind, seed: string): TestFile[] => {
    const { boards } = parse(runTaskSync("Making the files", "testInput", { kind, format, seed }));
    return splitIntoFiles(boards, format).map((boards) => ({ kind, boards }));
  };
  const tricky = Array.from({ length: TRICKY_FILES }, (_, index) => filesOf("tricky", `${seed}:${index + 1}`));
  return [filesOf("near", seed), ...tricky, filesOf("limit", seed), filesOf("costliest", seed)].flat();
}

/** One "Passed" line for each kind of test among `files`. */
function listPassed(files: TestFile[]): string[] {
  return Object.entries(KINDS).flatMap(([kind, name]) => {
    const count = files.filter((file) => file.kind === kind).flatMap((file) => file.boards).length;
    return count > 0 ? [`Passed ${count} ${name}.`] : [];
  });
}

/** Shrinks and describes a failure on a file of `kind` of boards. `atLimit` are more files that it may run. */
async function explain(failure: Trial, kind: string, atLimit: TestFile[], tester: Tester): Promise<string[]> {
  process.exitCode = 1;
  const smallest = await tester.shrink(failure);
  // A tricky file has only one board at the limit, and any deep-search bug may fail on it. Run more to find which.
  if (smallest.termination.kind === "finished" && tester.diagnose(smallest).causes[0] === "at-limit") {
    for (const { boards } of atLimit) await tester.run(boards);
  }
  const [before, after] = [failure.boards.length, smallest.boards.length];
  const cut = after < before ? `, reduced to ${counted(after, "board")}` : "; the smaller files that were tried pass";
  const found = `${headline(smallest, tester)} on a file of ${before} ${kind}${before > 1 ? cut : ""}.`;
  const isWorstCase = kind === KINDS.costliest && smallest.termination.kind === "time-out";
  const caveat = isWorstCase ? ["These are the slowest possible boards; a judge's own may be easier."] : [];
  return [found, ...caveat, "", ...describeFailure(smallest, tester)];
}

/** Runs the generated files until one fails. */
async function testGenerated(tester: Tester, seed = DEFAULT_SEED): Promise<string[]> {
  const files = generateFiles(tester.format, seed);
  const atLimit = files.filter((file) => file.kind === "limit").slice(0, 2);
  let slowest = 0;
  for (const [index, { kind, boards }] of files.entries()) {
    showProgress("Testing", index / files.length);
    const trial = await tester.run(boards);
    slowest = Math.max(slowest, trial.seconds);
    if (!trial.hasFailed) continue;
    return [...listPassed(files.slice(0, index)), ...(await explain(trial, KINDS[kind], atLimit, tester))];
  }
  const summary = `No failure found in ${files.length} files; the slowest took ${slowest.toFixed(2)} s.`;
  return [...listPassed(files), `${summary} Another --seed tries other boards.`];
}

function listCases(label: string, numbers: number[]): string[] {
  const listed = numbers.toSorted((a, b) => a - b).slice(0, MAX_LISTED_CASES);
  const more = numbers.length > listed.length ? `, and ${numbers.length - listed.length} more` : "";
  return numbers.length > 0 ? [`${label}: ${listed.join(", ")}${more}.`] : [];
}

/** Runs all of the user's boards, in files of the judge's size, and counts the right answers. */
async function testOwnBoards(tester: Tester, boards: string[]): Promise<string[]> {
  const files = splitIntoFiles(boards, tester.format);
  const trials: Trial[] = [];
  for (const file of files) {
    showProgress("Testing", trials.length / files.length);
    trials.push(await tester.run(file));
  }
  const casesThatAre = (kind: "wrong" | "missing" | "misworded"): number[] =>
    trials.flatMap(({ review }, index) => review[kind].map((number) => index * (files[0]?.length ?? 0) + number));
  const [wrong, missing, misworded] = [casesThatAre("wrong"), casesThatAre("missing"), casesThatAre("misworded")];
  const failure = trials.find((trial) => trial.hasFailed);
  return [
    `Right: ${boards.length - wrong.length - missing.length - misworded.length} of ${boards.length}.`,
    ...listCases("Wrong cases", wrong),
    ...listCases("Cases with no answer", missing),
    ...listCases("Cases with different wording or spacing", misworded),
    ...(failure ? await explain(failure, "of your boards", [], tester) : []),
  ];
}

export const testCommand: Command = {
  usage: "--format F [--seed S | --input FILE [--trimmed]] [--time-limit SECONDS] [--] PROGRAM [ARGUMENT…]",
  help: [
    "Run your program on the judge's kind of files. At the first that it fails, print",
    "the fewest boards that still fail and the likely cause, and exit with 1.",
    "With --input, run all the boards of FILE instead, and count the right answers.",
  ],
  ownArguments,
  async *run(args) {
    const { tester, seed, input, trimmed } = parseTestArguments(args);
    const boards = input === undefined ? undefined : await readBoards(input, trimmed);
    const lines = await (boards ? testOwnBoards(tester, boards) : testGenerated(tester, seed));
    yield `${lines.join("\n")}\n`;
  },
};
