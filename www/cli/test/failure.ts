// Describes a failed run: the input, the expected and actual output, and the likely cause.
import { distance } from "../../api/solver.js";
import { diagnosisStrings, escapeCharacters } from "../../locales/diagnosis.js";
import { counted } from "../../locales/language.js";
import { printable, runTaskSync } from "../io.js";
import { OUTPUT_LIMIT_MIB, type Termination } from "./program.js";
import type { Tester, Trial } from "./tester.js";

const { causes, slips } = diagnosisStrings.en;

/** How many lines of the program's output are shown in addition to one per case. */
const EXTRA_LINES = 5;
/** Any working search quickly solves a board within this distance, so a timeout on one suggests a hang. */
const EASY_DISTANCE = 4;

/** A program that fails only on files with more boards than this more likely runs out of room than keeps state. */
const FEW_BOARDS = 10;

const BAD_ADDRESS = "An index is outside its array, as after a jump off the board, or the recursion never ends.";
const ZERO_DIVISOR = "It divides by zero.";
const ABORTED = "An assertion failed, an exception was not caught, or it wrote past the end of an array.";

/** By signal or, as Windows has no signals, by exit status. */
const CRASH_CAUSES = new Map<NodeJS.Signals | number | null, string>([
  ["SIGSEGV", BAD_ADDRESS],
  ["SIGFPE", ZERO_DIVISOR],
  ["SIGABRT", ABORTED],
  ["SIGKILL", "The system killed it, usually for using too much memory."],
  [0xc0000005, BAD_ADDRESS], // STATUS_ACCESS_VIOLATION
  [0xc00000fd, BAD_ADDRESS], // STATUS_STACK_OVERFLOW
  [0xc0000094, ZERO_DIVISOR], // STATUS_INTEGER_DIVIDE_BY_ZERO
  [0xc0000374, ABORTED], // STATUS_HEAP_CORRUPTION
  [0xc0000409, ABORTED], // STATUS_STACK_BUFFER_OVERRUN
]);

const OPENS_A_FILE =
  "If it opens a file, as with freopen, remove that: a judge uses standard input and standard output.";

/** The cause for a program that does not read its input, by how it ends. */
const UNREAD_INPUT_CAUSES: Record<Termination["kind"], string> = {
  finished: `It never reads standard input. ${OPENS_A_FILE}`,
  "output-limit": `It never reads standard input. ${OPENS_A_FILE}`,
  crash: `It fails before it reads standard input; see any error above. ${OPENS_A_FILE}`,
  "time-out": `It has not read standard input when the time is up. Its set-up may be too slow. ${OPENS_A_FILE}`,
};

export function headline({ termination, review }: Trial, { program }: Tester): string {
  switch (termination.kind) {
    case "finished":
      if (review.wrong.length > 0) return "Wrong answer";
      if (review.missing.length > 0) return "No answer";
      return review.lead ? "Right answers in the wrong form" : "Right answers, but an extra line,";
    case "crash":
      return `Crash (${termination.signal ?? `exit status ${termination.status}`})`;
    case "time-out":
      return `Time-out (over ${program.seconds} s)`;
    case "output-limit":
      return `Too much output (over ${OUTPUT_LIMIT_MIB} MiB)`;
  }
}

function timeOutCause({ boards, isOutputCorrect }: Trial): string {
  if (isOutputCorrect) return "It printed every answer but did not end. Does its loop stop at the end of the input?";
  if (boards.every((board) => distance(board, { limit: EASY_DISTANCE }) !== null)) {
    return "It hangs, or is slow to start. Does it wait for more input, search with no bound, or keep state between cases?";
  }
  return (
    "The search is too slow. Never undo the last move, prune by the number of misplaced knights, and stop at " +
    "the limit; or search once, from the goal, for all the cases. Check too that no queue or table is kept " +
    "between cases. If your judge allows longer, raise --time-limit."
  );
}

/** The cause of a failure that needs more than one board. */
function severalBoardsCause({ length }: string[]): string {
  if (length <= FEW_BOARDS) return causes["kept-state"];
  return `It takes ${length} cases to fail. An array may be too small for them, or a queue or a table is never emptied.`;
}

export function likelyCause(trial: Trial, tester: Tester): string {
  const { termination, boards } = trial;
  if (tester.isInputIgnored) return UNREAD_INPUT_CAUSES[termination.kind];
  if (termination.kind === "finished") {
    const { lead, extra, causes: found } = tester.diagnose(trial);
    if (found[0] === "kept-state") return severalBoardsCause(boards);
    if (found[0]) return causes[found[0]];
    return lead ? slips[lead.slip] : `Line ${extra?.[0]} is an extra line. ${slips.extra}`;
  }
  if (termination.kind === "time-out") return timeOutCause(trial);
  if (boards.length > 1) return severalBoardsCause(boards);
  if (termination.kind !== "crash") return "It prints in a loop that never ends, or still has its debugging output.";
  if (trial.isOutputCorrect) return "The answer is right, but a judge also wants exit status 0. Does main return 0?";
  const known = CRASH_CAUSES.get(termination.signal ?? termination.status);
  return known ?? `It stopped with an error${trial.stderr ? "; see its standard error above" : ""}.`;
}

/** The first `count` lines of a program's text, made safe for a terminal. */
function excerpt(text: string, count: number, escapeLine: (line: string) => string): string[] {
  if (text === "") return ["(nothing)"];
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const shown = lines.slice(0, count).map((line) => escapeLine(line.slice(0, 200)) + (line.length > 200 ? "…" : ""));
  return lines.length > count ? [...shown, `(and ${counted(lines.length - count, "more line")})`] : shown;
}

const escapeOutput = (line: string): string => escapeCharacters(line).join("") || "(blank line)";

/** The lines of the failure report. The input is not indented, so that it can be copied. */
export function describeFailure(trial: Trial, tester: Tester): string[] {
  const { boards, input, output, stderr } = trial;
  const expected = runTaskSync("", "judge", input, { format: tester.format }).output;
  const stderrTail = stderr.trimEnd().split("\n").slice(-10).join("\n");
  return [
    "Input:",
    input,
    ...boards.map((board, index) => `Case ${index + 1} is ${board}, ${counted(distance(board) ?? 0, "move")} away.`),
    "",
    "Expected:",
    expected,
    "Yours:",
    ...excerpt(output, boards.length + EXTRA_LINES, escapeOutput),
    "",
    ...(stderrTail ? ["Standard error:", ...excerpt(stderrTail.replaceAll("\t", "    "), 10, printable), ""] : []),
    `Likely cause: ${likelyCause(trial, tester)}`,
  ];
}
