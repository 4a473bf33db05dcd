// Parses the element's attributes into a validated `Setup`, and writes one back as attributes.
import { oneOf, readNumber, wholeNumber } from "../../../core/checks.js";
import type { SearchSpec } from "../../../core/lab-tasks.js";
import { readBoard } from "../../../core/reading.js";
import { limitInForce, readHeuristic, searchFacts } from "../../../core/search-options.js";
import { GOAL } from "../../../core/types.js";
import { PRESETS, SAMPLE } from "../../../game/presets.js";
import type { Note } from "../../../generated/core.js";
import { THEMES } from "../../page-context.js";
import { algorithmNames, type Method, readMethod, SOLVER, withoutUnusedOptions, writeMethod } from "./method.js";

/** The attributes that determine what is shown. They are also the lab's link fields. */
export const SETTINGS = [
  "board",
  "goal",
  "algorithm",
  "heuristic",
  "dedupe",
  "hash",
  "ordered",
  "allow-undo",
  "deepening",
  "limit",
  "step",
  "show",
  "compare",
  "budget",
  "count",
  "distance",
  "seed",
  "check",
  "counterexample",
] as const;

export type Settings = Partial<Record<(typeof SETTINGS)[number] | "mode", string>>;

export const BOARDS = {
  three: "11011/01111/0*111/00001/00000",
  sample: SAMPLE,
  eighteen: PRESETS.longSample.board,
  swap: PRESETS.swap.board,
};

/** The values of `show`. `costs` and `table` are the figures of a comparison; the others are those of one search. */
const FIGURES = ["tree", "bounds", "chains", "patterns", "costs", "table"] as const;
export type FigureName = (typeof FIGURES)[number];

/** Seeded boards that are all at one distance from the standard goal. */
export interface BoardSet {
  count: number;
  distance: number;
  seed: string;
}

export const DEFAULT_SET: BoardSet = { count: 20, distance: 12, seed: "1" };
export const NO_SET: Settings = { count: undefined, distance: undefined, seed: undefined };
export const LARGEST_SET = 100;

const DEFAULT_BUDGET = 5;
/** An empty `compare` means the first five algorithms. This must not change when algorithms are added. */
const DEFAULT_COMPARED = 5;
/** An empty board is an error, and an empty flag is on. For the other attributes it is the same as no attribute. */
const READ_WHEN_EMPTY = ["board", "goal", "dedupe", "ordered", "allow-undo", "compare", "check"];

export interface Setup {
  board: string;
  goal: string;
  limit: number | undefined;
  method: Method;
  step: number;
  /** The figure to draw, if the pane has it. */
  show: FigureName | undefined;
  /** The short names of the searches to compare, if the comparison is shown. */
  compare: string[] | undefined;
  /** The seconds that each of them may take. */
  budget: number;
  /** The boards to compare them on, in place of `board` and `goal`. */
  set: BoardSet | undefined;
  /** Whether to show the heuristic check. `compare` takes precedence. */
  check: boolean;
  /** A board that the check found to be overestimated. A* failing on it is shown in place of the check. */
  counterexample: string | undefined;
  mode: "lab" | "figure";
  theme: string;
}

export interface ParsedSetup {
  /** Each invalid value is replaced by its default. */
  setup: Setup;
  notes: Note[];
  /** The first invalid value. */
  invalid: { name: string; error: unknown } | undefined;
}

function readWord<Word extends string>(name: string, text: string, words: readonly Word[]): Word {
  return oneOf(name, text.toLowerCase(), words);
}

function readFlag(name: string, text: string): boolean {
  return text === "" || text === name || readWord(name, text, ["true", "false"]) === "true";
}

export function readComparedSearches(text: string): string[] {
  const names =
    text === ""
      ? algorithmNames().slice(0, DEFAULT_COMPARED)
      : text
          .toLowerCase()
          .split(/[\s,]+/)
          .filter(Boolean);
  return [...new Set(names.map((name) => (name === SOLVER ? name : writeMethod(readMethod(name)))))];
}

/** Throws only if the wasm core cannot start. */
export function readSetup(values: Partial<Record<keyof Settings | "theme", unknown>>): ParsedSetup {
  const { defaults, hashes, deepenings, deepest, census } = searchFacts();
  const notes: Note[] = [];
  let invalid: ParsedSetup["invalid"];

  function read<T>(name: keyof typeof values, fallback: T, convert: (text: string) => T): T {
    const value = values[name] ?? undefined;
    if (value === undefined || (value === "" && !READ_WHEN_EMPTY.includes(name))) return fallback;
    try {
      return convert(Array.isArray(value) ? value.join("\n") : String(value));
    } catch (error) {
      invalid ??= { name, error };
      return fallback;
    }
  }
  const canonical = (text: string): string => {
    const reading = readBoard(text);
    notes.push(...reading.notes);
    return reading.board;
  };
  const set: BoardSet = {
    count: read("count", DEFAULT_SET.count, (text) => wholeNumber("count", readNumber(text), 1, LARGEST_SET)),
    distance: read("distance", DEFAULT_SET.distance, (text) =>
      wholeNumber("distance", readNumber(text), 0, census.length - 1),
    ),
    seed: read("seed", DEFAULT_SET.seed, String),
  };
  const hasSet = [values.count, values.distance, values.seed].some((value) => (value ?? "") !== "");

  const setup: Setup = {
    board: read("board", BOARDS.sample, canonical),
    goal: read("goal", GOAL, canonical),
    limit: read<number | undefined>("limit", undefined, (text) =>
      Math.min(wholeNumber("limit", readNumber(text)), deepest),
    ),
    method: {
      algorithm: read("algorithm", defaults.algorithm, (text) => readWord("algorithm", text, algorithmNames())),
      heuristic: read<string>("heuristic", defaults.heuristic, (text) => readHeuristic(text).name ?? text.trim()),
      dedupe: read("dedupe", defaults.dedupe, (text) => readFlag("dedupe", text)),
      hash: read("hash", defaults.hash, (text) => readWord("hash", text, hashes)),
      ordered: read("ordered", defaults.ordered, (text) => readFlag("ordered", text)),
      allowUndo: read("allow-undo", defaults.allowUndo, (text) => readFlag("allow-undo", text)),
      deepening: read("deepening", defaults.deepening, (text) => readWord("deepening", text, deepenings)),
    },
    step: read("step", 0, (text) =>
      text.toLowerCase() === "end" ? Number.POSITIVE_INFINITY : wholeNumber("step", readNumber(text)),
    ),
    show: read<FigureName | undefined>("show", undefined, (text) => readWord("show", text, FIGURES)),
    compare: read<string[] | undefined>("compare", undefined, readComparedSearches),
    budget: read("budget", DEFAULT_BUDGET, (text) => wholeNumber("budget", readNumber(text), 1, 3600)),
    set: hasSet ? set : undefined,
    check: read("check", false, (text) => readFlag("check", text)),
    counterexample: read<string | undefined>("counterexample", undefined, canonical),
    mode: read("mode", "lab", (text) => readWord("mode", text, ["lab", "figure"] as const)),
    theme: read("theme", "auto", (text) => readWord("theme", text, THEMES)),
  };
  return { setup, notes, invalid };
}

function attributesOf({ method, set, step, counterexample, theme: _, ...rest }: Setup): Record<string, unknown> {
  const { allowUndo, ...options } = method;
  const written = { "allow-undo": allowUndo, step: Number.isFinite(step) ? step : "end" };
  // Markdown and chat apps remove `*` from a link.
  return { ...rest, ...options, ...set, ...written, counterexample: counterexample?.replace("*", "_") };
}

/** The attributes for `setup`: the board, the algorithm, and the others that are not at their defaults. */
export function writeSetup(setup: Setup): Settings {
  const defaults: Record<string, unknown> = { ...attributesOf(readSetup({}).setup), board: "", algorithm: "" };
  const changed = Object.entries(attributesOf(setup)).filter(([name, value]) => value !== defaults[name]);
  return Object.fromEntries(changed.map(([name, value]) => [name, String(value)]));
}

export function searchSpecOf({ board, goal, limit }: Setup, method: Method): SearchSpec {
  return { board, options: { ...withoutUnusedOptions(method), goal, limit } };
}

/** The limit that a search uses: the user's, or else its algorithm's default. */
export function limitOf(setup: Setup, method: Method): number | undefined {
  return limitInForce(searchSpecOf(setup, method).options) ?? undefined;
}

export function viewOf({ compare, check }: Setup): "watch" | "compare" | "check" {
  return compare ? "compare" : check ? "check" : "watch";
}
