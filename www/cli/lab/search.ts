// `knights-puzzle search`
import { type Search, type SearchOptions, type SearchState, search } from "../../api/search.js";
import { estimateOf, limitInForce, searchFacts } from "../../core/search-options.js";
import { TRACE_COLUMNS, traceRow } from "../../core/trace.js";
import { type Command, readArguments } from "../command.js";
import { printMessage, readBoards, showProgress, TRIMMED_FLAG } from "../io.js";
import { readScope, SCOPE_FLAGS, SCOPE_USAGE } from "./scope.js";

const FLAGS = {
  algorithm: { type: "string" },
  heuristic: { type: "string" },
  "no-dedupe": { type: "boolean" },
  hash: { type: "string" },
  ordered: { type: "boolean" },
  "allow-undo": { type: "boolean" },
  deepening: { type: "string" },
  trace: { type: "boolean" },
  ...SCOPE_FLAGS,
  ...TRIMMED_FLAG,
} as const;
/** The flag for each option that only some algorithms use. */
const OPTION_FLAGS = {
  heuristic: "heuristic",
  dedupe: "no-dedupe",
  hash: "hash",
  ordered: "ordered",
  allowUndo: "allow-undo",
  deepening: "deepening",
} as const;
const COLUMNS = ["board", "status", "distance", "expanded", "generated", "peak-stored"];

/** The expansions between two updates of the progress line: about a tenth of a second, if no chain is long. */
const EXPANSIONS_PER_UPDATE = 500_000;

const row = (cells: readonly (string | number)[]): string => `${cells.join("\t")}\n`;

function runToEnd(running: Search, onProgress: (expanded: number) => void): SearchState {
  for (;;) {
    const { table } = running.state;
    running.run(table ? Math.ceil(EXPANSIONS_PER_UPDATE / (100 + table.longestChain)) : EXPANSIONS_PER_UPDATE);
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
  usage: `[--algorithm A] [OPTION…] ${SCOPE_USAGE} [--trace] [--trimmed] [FILE]`,
  help: [
    "Run a textbook search on each board of FILE, or of standard input, and print its counters,",
    "or with --trace every event. The options are --heuristic FORMULA, --no-dedupe,",
    "--hash bkdr|decimal|sum, --ordered, --allow-undo and --deepening linear|binary.",
  ],
  async *run(args) {
    const { values, positional } = readArguments(args, FLAGS, "FILE");
    const { algorithms, defaults } = searchFacts();
    const { algorithm = defaults.algorithm, heuristic, hash, ordered, deepening } = values;
    const [dedupe, allowUndo] = [!values["no-dedupe"], values["allow-undo"]];
    const chosen = { algorithm, heuristic, dedupe, hash, ordered, allowUndo, deepening } as SearchOptions;
    const options = { ...chosen, ...readScope(values) };

    // Validate the options first, so that the user does not type the whole input before seeing the error.
    const limit = limitInForce(options);
    const used: string[] = algorithms.find(({ name }) => name === algorithm)?.options ?? [];
    for (const [option, flag] of Object.entries(OPTION_FLAGS)) {
      if (values[flag] !== undefined && !used.includes(option)) printMessage(`note: ${algorithm} ignores --${flag}.`);
    }
    if (hash && !dedupe) printMessage("note: --no-dedupe keeps no table, so --hash is ignored.");
    if (options.limit === undefined && limit !== null)
      printMessage(`note: ${algorithm} looks ${limit} moves deep; see --limit.`);
    else if (limit !== null && limit !== options.limit)
      printMessage(`note: ${algorithm} looks at most ${limit} moves deep.`);

    const boards = await readBoards(positional, values.trimmed);
    if (heuristic !== undefined && used.includes("heuristic")) {
      // A division by zero is most likely on the goal or a start board, so test those before printing any answer.
      for (const board of [options.goal, ...boards]) estimateOf(heuristic, board, options.goal);
    }

    if (values.trace) {
      yield row(TRACE_COLUMNS);
      for (const board of boards) yield* traceRows(search(board, options));
      return;
    }
    const hasTable = hash !== undefined && dedupe && used.includes("hash");
    yield row(hasTable ? [...COLUMNS, "longest-chain", "comparisons"] : COLUMNS);
    for (const [index, board] of boards.entries()) {
      const [label, fraction] = [`Board ${index + 1} of ${boards.length}`, index / boards.length];
      showProgress(label, fraction);
      const { status, distance, expanded, generated, peakStored, table } = runToEnd(search(board, options), (soFar) =>
        showProgress(`${label}, ${soFar.toLocaleString("en")} expanded`, fraction),
      );
      const tableCells = table ? [table.longestChain, table.comparisons] : [];
      yield row([board, status, distance ?? "-", expanded, generated, peakStored, ...tableCells]);
    }
  },
};
