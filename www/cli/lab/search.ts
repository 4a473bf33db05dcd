// `knights-puzzle search`
import { parse } from "../../api/judge.js";
import { type SearchOptions, type SearchState, search } from "../../api/search.js";
import { estimateOf, limitInForce, searchFacts } from "../../core/search-options.js";
import type { Options } from "../../core/types.js";
import { type Command, readArguments } from "../command.js";
import { readText, showProgress, tell } from "../io.js";
import { readScope, SCOPE_FLAGS, SCOPE_USAGE } from "./scope.js";

const FLAGS = { algorithm: { type: "string" }, heuristic: { type: "string" }, ...SCOPE_FLAGS } as const;
const COLUMNS = ["board", "status", "distance", "expanded", "generated", "peak-stored"];

/** The expansions between two updates of the progress line: a tenth of a second or so. */
const SLICE = 500_000;

const row = (cells: (string | number)[]): string => `${cells.join("\t")}\n`;

function finish(board: string, options: Options & SearchOptions, onProgress: (expanded: number) => void): SearchState {
  const running = search(board, options);
  for (;;) {
    running.run(SLICE);
    const { state } = running;
    if (state.status !== "running") return state;
    onProgress(state.expanded);
  }
}

export const searchCommand: Command = {
  usage: `[--algorithm A] [--heuristic FORMULA] ${SCOPE_USAGE} [FILE]`,
  help: ["Run a textbook search on each board of FILE, or of standard input, and print its counters."],
  async *run(args) {
    const { values, positional } = readArguments(args, FLAGS, "FILE");
    const { algorithms, defaults } = searchFacts();
    const algorithm = (values.algorithm ?? defaults.algorithm) as SearchOptions["algorithm"];
    const options = { algorithm, heuristic: values.heuristic, ...readScope(values) };

    // Bad options are refused now, not after the whole input has been typed.
    const limit = limitInForce(options);
    const isInformed = algorithms.some(({ name, options }) => name === algorithm && options.includes("heuristic"));
    if (options.heuristic !== undefined && !isInformed) tell(`note: ${algorithm} uses no heuristic.`);
    if (options.limit === undefined && limit !== null)
      tell(`note: ${algorithm} looks ${limit} moves deep; see --limit.`);
    else if (limit !== null && limit !== options.limit) tell(`note: ${algorithm} looks at most ${limit} moves deep.`);

    const { boards, notes } = parse(await readText(positional));
    for (const note of notes) tell(`note: ${note.message}`);
    if (options.heuristic !== undefined && isInformed) {
      // A division by zero is most likely on these, and here it is found before any answer is printed.
      for (const board of [options.goal, ...boards]) estimateOf(options.heuristic, board, options.goal);
    }

    yield row(COLUMNS);
    for (const [index, board] of boards.entries()) {
      const [doing, share] = [`Board ${index + 1} of ${boards.length}`, index / boards.length];
      showProgress(doing, share);
      const { status, distance, expanded, generated, peakStored } = finish(board, options, (soFar) =>
        showProgress(`${doing}, ${soFar.toLocaleString("en")} expanded`, share),
      );
      yield row([board, status, distance ?? "-", expanded, generated, peakStored]);
    }
  },
};
