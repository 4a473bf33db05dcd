// The element's attributes as checked values, and back.
import { oneOf, readNumber, wholeNumber } from "../../../core/checks.js";
import { readBoard } from "../../../core/reading.js";
import { limitInForce, readHeuristic, searchFacts } from "../../../core/search-options.js";
import { GOAL } from "../../../core/types.js";
import { PRESETS, SAMPLE } from "../../../game/presets.js";
import type { Note } from "../../../generated/core.js";
import type { SearchSpec } from "../../../workers/lab-service.js";
import { THEMES } from "../../page-context.js";
import { algorithmNames, essential, type Method, readMethod, writeMethod } from "./method.js";

/** The attributes that say what is on show. They are also the lab's link fields. */
export const SETTINGS = [
  "board",
  "goal",
  "algorithm",
  "heuristic",
  "dedupe",
  "ordered",
  "deepening",
  "limit",
  "step",
  "compare",
  "budget",
  "check",
] as const;

export type SettingName = (typeof SETTINGS)[number];
export type Settings = Partial<Record<SettingName | "mode", string>>;

export const BOARDS = {
  three: "11011/01111/0*111/00001/00000",
  sample: SAMPLE,
  eighteen: PRESETS.longSample.board,
  swap: PRESETS.swap.board,
};

const BUDGET = 5;
/** An empty `compare` keeps the meaning that it was published with, however many algorithms there come to be. */
const USUAL_ENTRANTS = 5;
/** An empty value switches these on. Elsewhere it is as good as none. */
const SWITCHES = ["dedupe", "ordered", "compare", "check"];

export interface Setup {
  board: string;
  goal: string;
  limit: number | undefined;
  method: Method;
  step: number;
  /** The short names of the searches to compare, if the comparison is on show. */
  compare: string[] | undefined;
  /** The seconds that each of them may take. */
  budget: number;
  /** Whether the check of the heuristic is on show, unless the comparison is. */
  check: boolean;
  mode: "lab" | "figure";
  theme: string;
}

export interface SetupReading {
  /** With the default in place of each bad value. */
  setup: Setup;
  notes: Note[];
  /** What is wrong with the first bad value. */
  error?: unknown;
}

function readFlag(name: string, text: string): boolean {
  return text === "" || text === name || oneOf(name, text, ["true", "false"]) === "true";
}

export function readEntrants(text: string): string[] {
  const names = text === "" ? algorithmNames().slice(0, USUAL_ENTRANTS) : text.split(/[\s,]+/).filter(Boolean);
  return [...new Set(names.map((name) => writeMethod(readMethod(name))))];
}

/** It throws only if the core cannot start. */
export function readSetup(values: Partial<Record<keyof Settings | "theme", unknown>>): SetupReading {
  const { defaults, deepenings, deepest } = searchFacts();
  const notes: Note[] = [];
  const errors: unknown[] = [];

  function read<T>(name: keyof typeof values, fallback: T, convert: (text: string) => T): T {
    const value = values[name] ?? undefined;
    if (value === undefined || (value === "" && !SWITCHES.includes(name))) return fallback;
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
      ordered: read("ordered", defaults.ordered, (text) => readFlag("ordered", text)),
      deepening: read("deepening", defaults.deepening, (text) => oneOf("deepening", text, deepenings)),
    },
    step: read("step", 0, (text) =>
      text === "end" ? Number.POSITIVE_INFINITY : wholeNumber("step", readNumber(text)),
    ),
    compare: read<string[] | undefined>("compare", undefined, readEntrants),
    budget: read("budget", BUDGET, (text) => wholeNumber("budget", readNumber(text), 1, 3600)),
    check: read("check", false, (text) => readFlag("check", text)),
    mode: read("mode", "lab", (text) => oneOf("mode", text, ["lab", "figure"] as const)),
    theme: read("theme", "auto", (text) => oneOf("theme", text, THEMES)),
  };
  return { setup, notes, error: errors[0] };
}

/** The attributes for a set-up, without those that are at their defaults. */
export function writeSetup({ board, goal, limit, method, step, compare, budget, check, mode }: Setup): Settings {
  const { defaults } = searchFacts();
  const unusual = <T>(value: T, usual: T): string | undefined => (value === usual ? undefined : String(value));
  const settings: Record<keyof Settings, string | undefined> = {
    board,
    goal: unusual(goal, GOAL),
    algorithm: method.algorithm,
    heuristic: unusual(method.heuristic, defaults.heuristic),
    dedupe: unusual(method.dedupe, defaults.dedupe),
    ordered: unusual(method.ordered, defaults.ordered),
    deepening: unusual(method.deepening, defaults.deepening),
    limit: unusual(limit, undefined),
    step: step === Number.POSITIVE_INFINITY ? "end" : unusual(step, 0),
    compare: compare?.join(","),
    budget: unusual(budget, BUDGET),
    check: unusual(check, false),
    mode: unusual(mode, "lab"),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

export function searchSpecOf({ board, goal, limit }: Setup, method: Method): SearchSpec {
  return { board, options: { ...essential(method), goal, limit } };
}

/** The limit that a search keeps to, stated or not. */
export function limitOf(setup: Setup, method: Method): number | undefined {
  return limitInForce(searchSpecOf(setup, method).options) ?? undefined;
}

export function viewOf({ compare, check }: Setup): "watch" | "compare" | "check" {
  return compare ? "compare" : check ? "check" : "watch";
}
