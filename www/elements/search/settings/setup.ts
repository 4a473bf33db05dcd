// Parses the element's attributes into a validated `Setup`, and writes one back as attributes.
import { oneOf, readNumber, wholeNumber } from "../../../core/checks.js";
import type { SearchSpec } from "../../../core/lab-tasks.js";
import { readBoard } from "../../../core/reading.js";
import { limitInForce, readHeuristic, searchFacts } from "../../../core/search-options.js";
import { GOAL } from "../../../core/types.js";
import { PRESETS, SAMPLE } from "../../../game/presets.js";
import type { Note } from "../../../generated/core.js";
import { THEMES } from "../../page-context.js";
import { algorithmNames, type Method, readMethod, withoutUnusedOptions, writeMethod } from "./method.js";

/** The attributes that determine what is shown. They are also the lab's link fields. */
export const SETTINGS = [
  "board",
  "goal",
  "algorithm",
  "heuristic",
  "dedupe",
  "ordered",
  "allow-undo",
  "deepening",
  "limit",
  "step",
  "compare",
  "budget",
  "check",
] as const;

export type Settings = Partial<Record<(typeof SETTINGS)[number] | "mode", string>>;

export const BOARDS = {
  three: "11011/01111/0*111/00001/00000",
  sample: SAMPLE,
  eighteen: PRESETS.longSample.board,
  swap: PRESETS.swap.board,
};

const DEFAULT_BUDGET = 5;
/** An empty `compare` means the first five algorithms. This must not change when algorithms are added. */
const DEFAULT_COMPARED = 5;
/** An empty value turns these attributes on. For the others it is the same as no attribute. */
const ON_WHEN_EMPTY = ["dedupe", "ordered", "allow-undo", "compare", "check"];

export interface Setup {
  board: string;
  goal: string;
  limit: number | undefined;
  method: Method;
  step: number;
  /** The short names of the searches to compare, if the comparison is shown. */
  compare: string[] | undefined;
  /** The seconds that each of them may take. */
  budget: number;
  /** Whether to show the heuristic check. `compare` takes precedence. */
  check: boolean;
  mode: "lab" | "figure";
  theme: string;
}

export interface ParsedSetup {
  /** Each invalid value is replaced by its default. */
  setup: Setup;
  notes: Note[];
  /** The error for the first invalid value. */
  error?: unknown;
}

function readFlag(name: string, text: string): boolean {
  return text === "" || text === name || oneOf(name, text, ["true", "false"]) === "true";
}

export function readComparedSearches(text: string): string[] {
  const names = text === "" ? algorithmNames().slice(0, DEFAULT_COMPARED) : text.split(/[\s,]+/).filter(Boolean);
  return [...new Set(names.map((name) => writeMethod(readMethod(name))))];
}

/** Throws only if the wasm core cannot start. */
export function readSetup(values: Partial<Record<keyof Settings | "theme", unknown>>): ParsedSetup {
  const { defaults, deepenings, deepest } = searchFacts();
  const notes: Note[] = [];
  const errors: unknown[] = [];

  function read<T>(name: keyof typeof values, fallback: T, convert: (text: string) => T): T {
    const value = values[name] ?? undefined;
    if (value === undefined || (value === "" && !ON_WHEN_EMPTY.includes(name))) return fallback;
    try {
      return convert(Array.isArray(value) ? value.join("\n") : String(value));
    } catch (error) {
      errors.push(error);
      return fallback;
    }
  }
  const canonical = (text: string): string => {
    const reading = readBoard(text);
    notes.push(...reading.notes);
    return reading.board;
  };

  const setup: Setup = {
    board: read("board", BOARDS.sample, canonical),
    goal: read("goal", GOAL, canonical),
    limit: read<number | undefined>("limit", undefined, (text) =>
      Math.min(wholeNumber("limit", readNumber(text)), deepest),
    ),
    method: {
      algorithm: read("algorithm", defaults.algorithm, (text) => oneOf("algorithm", text, algorithmNames())),
      heuristic: read<string>("heuristic", defaults.heuristic, (text) => readHeuristic(text).name ?? text.trim()),
      dedupe: read("dedupe", defaults.dedupe, (text) => readFlag("dedupe", text)),
      hash: defaults.hash,
      ordered: read("ordered", defaults.ordered, (text) => readFlag("ordered", text)),
      allowUndo: read("allow-undo", defaults.allowUndo, (text) => readFlag("allow-undo", text)),
      deepening: read("deepening", defaults.deepening, (text) => oneOf("deepening", text, deepenings)),
    },
    step: read("step", 0, (text) =>
      text === "end" ? Number.POSITIVE_INFINITY : wholeNumber("step", readNumber(text)),
    ),
    compare: read<string[] | undefined>("compare", undefined, readComparedSearches),
    budget: read("budget", DEFAULT_BUDGET, (text) => wholeNumber("budget", readNumber(text), 1, 3600)),
    check: read("check", false, (text) => readFlag("check", text)),
    mode: read("mode", "lab", (text) => oneOf("mode", text, ["lab", "figure"] as const)),
    theme: read("theme", "auto", (text) => oneOf("theme", text, THEMES)),
  };
  return { setup, notes, error: errors[0] };
}

/** The attributes for `setup`, without those that are at their defaults. */
export function writeSetup({ board, goal, limit, method, step, compare, budget, check, mode }: Setup): Settings {
  const { defaults } = searchFacts();
  const omitIf = <T>(value: T, omitted: T): string | undefined => (value === omitted ? undefined : String(value));
  const settings: Record<keyof Settings, string | undefined> = {
    board,
    goal: omitIf(goal, GOAL),
    algorithm: method.algorithm,
    heuristic: omitIf(method.heuristic, defaults.heuristic),
    dedupe: omitIf(method.dedupe, defaults.dedupe),
    ordered: omitIf(method.ordered, defaults.ordered),
    "allow-undo": omitIf(method.allowUndo, defaults.allowUndo),
    deepening: omitIf(method.deepening, defaults.deepening),
    limit: omitIf(limit, undefined),
    step: step === Number.POSITIVE_INFINITY ? "end" : omitIf(step, 0),
    compare: compare?.join(","),
    budget: omitIf(budget, DEFAULT_BUDGET),
    check: omitIf(check, false),
    mode: omitIf(mode, "lab"),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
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
