// `knights-puzzle search`
import { parse } from "../../api/judge.js";
import { type Search, type SearchOptions, type SearchState, search } from "../../api/search.js";
import { estimateOf, limitInForce, searchFacts } from "../../core/search-options.js";
import { TRACE_COLUMNS, traceRow } from "../../core/trace.js";
import { type Command, readArguments } from "../command.js";
import { printMessage, readText, showProgress } from "../io.js";
import { readScope, SCOPE_FLAGS, SCOPE_USAGE } from "./scope.js";

const FLAGS = {
  algorithm: { type: "string" },
  heuristic: { type: "string" },
  "allow-undo": { type: "boolean" },
  trace: { type: "boolean" },
  ...SCOPE_FLAGS,
} as const;
const COLUMNS = ["board", "status", "distance", "expanded", "generated", "peak-stored"];

/** The expansions between two updates of the progress line: about a tenth of a second. */
const EXPANSIONS_PER_UPDATE = 500_000;

const row = (cells: readonly (string | number)[]): string => `${cells.join("\t")}\n`;

function runToEnd(running: Search, onProgress: (expanded: number) => void): SearchState {
  for (;;) {
    running.run(EXPANSIONS_PER_UPDATE);
    const { state } = running;
    if (state.status !== "running") return state;
    onProgress(state.expanded);
  }
}

/** Takes one event at a time, so that the rows before a formula's error are printed. */
function* traceRows(running: Search): Iterable<string> {
  for (let step = 1; ; step++) {
    const [event] = running.step();
    if (!event) return;
    yield row(traceRow(event, step));
  }
}

export const searchCommand: Command = {
  usage: `[--algorithm A] [--heuristic FORMULA] ${SCOPE_USAGE} [--allow-undo] [--trace] [FILE]`,
  help: [
    "Run a textbook search on each board of FILE, or of standard input, and print its counters,",
    "or with --trace every event.",
  ],
  async *run(args) {
    const { values, positional } = readArguments(args, FLAGS, "FILE");
    const { algorithms, defaults } = searchFacts();
    const algorithm = (values.algorithm ?? defaults.algorithm) as SearchOptions["algorithm"];
    const options = { algorithm, heuristic: values.heuristic, allowUndo: values["allow-undo"], ...readScope(values) };

    // Validate the options first, so that the user does not type the whole input before seeing the error.
    const limit = limitInForce(options);
    const usedOptions = algorithms.find(({ name }) => name === algorithm)?.options ?? [];
    const usesHeuristic = usedOptions.includes("heuristic");
    if (options.allowUndo && !usedOptions.includes("allowUndo"))
      printMessage(`note: ${algorithm} always tries the move that takes back the last one.`);
    if (options.heuristic !== undefined && !usesHeuristic) printMessage(`note: ${algorithm} uses no heuristic.`);
    if (options.limit === undefined && limit !== null)
      printMessage(`note: ${algorithm} looks ${limit} moves deep; see --limit.`);
    else if (limit !== null && limit !== options.limit)
      printMessage(`note: ${algorithm} looks at most ${limit} moves deep.`);

    const { boards, notes } = parse(await readText(positional));
    for (const note of notes) printMessage(`note: ${note.message}`);
    if (options.heuristic !== undefined && usesHeuristic) {
      // A division by zero is most likely on the goal or a start board, so test those before printing any answer.
      for (const board of [options.goal, ...boards]) estimateOf(options.heuristic, board, options.goal);
    }

    if (values.trace) {
      yield row(TRACE_COLUMNS);
      for (const board of boards) yield* traceRows(search(board, options));
      return;
    }
    yield row(COLUMNS);
    for (const [index, board] of boards.entries()) {
      const [label, fraction] = [`Board ${index + 1} of ${boards.length}`, index / boards.length];
      showProgress(label, fraction);
      const { status, distance, expanded, generated, peakStored } = runToEnd(search(board, options), (soFar) =>
        showProgress(`${label}, ${soFar.toLocaleString("en")} expanded`, fraction),
      );
      yield row([board, status, distance ?? "-", expanded, generated, peakStored]);
    }
  },
};
