// What the element gives to each of its panes.
import type { LabStrings } from "../../locales/lab.js";
import type { Language } from "../../locales/language.js";
import type { Size } from "./drawing/canvas-size.js";
import type { Settings, Setup } from "./settings/setup.js";

/** The parts of a pane that can be left out. */
export type Feature =
  // The start and the goal, the board being examined with both of those, the pseudocode, and the queue or stack.
  | ("ends" | "board" | "code" | "frontier")
  // What the last event did to h, or looked up in the hash table.
  | "detail"
  // The counters, and the costs in a comparison.
  | ("step" | "expanded" | "generated" | "peakStored" | "comparisons" | "time")
  // The controls besides Back and Step.
  | ("restart" | "milestone" | "skip" | "play" | "speed" | "trace" | "hint" | "figures")
  // In a check: the chart, the second verdict, and the buttons that copy or play a counterexample.
  | ("chart" | "consistent" | "actions");

/** What `mode="figure"` shows in each pane. */
export const FIGURE_FEATURES: Record<"watch" | "compare" | "check", Feature[]> = {
  watch: ["restart", "milestone"],
  compare: ["expanded", "peakStored", "comparisons", "time"],
  check: ["chart", "consistent"],
};

/** Opens a board in the site's game. Only the site has one. */
export type PlayBoard = ((board: string, goal: string) => void) | undefined;

/** Requests a render. A throttled one may be skipped, so use it only when another is sure to follow. */
export type Redraw = (options?: { throttle: boolean }) => void;

export interface Pane {
  setup: Setup;
  language: Language;
  text: LabStrings;
  /** The size of the drawing area, and how many times its usual size a tree may be drawn to fill it. */
  area: Size;
  largestScale: number;
  /** Whether Step is the primary button. It is not in a lesson, or while the boards are being edited. */
  isStepPrimary: boolean;
  playBoard: PlayBoard;
  trace: { isOpen: boolean; toggle(): void };
  shows(feature: Feature): boolean;
  /** `focus` selects what gets the focus afterwards, for a change that removes the button that was pressed. */
  change(settings: Settings, focus?: string): void;
}
