// JSX types for the elements' tags. Nothing is imported from React, so a project without React still compiles.
// This is a declaration file because tsc cannot emit one that augments React's module in this way.
import type { SearchOptions } from "../core/types.js";
import type { KnightsEventMap } from "./events.js";
import type { THEMES } from "./page-context.js";
import type { Mode } from "./puzzle/attributes.js";
import type { KnightsPuzzle } from "./puzzle/knights-puzzle.js";
import type { KnightsSearch } from "./search/knights-search.js";
import type { Settings } from "./search/settings/setup.js";

/** The attributes in `Name`, each typed as the element's property, or as in `Narrowed`. All are optional. */
type Attributes<Element, Name extends string, Narrowed> = {
  [Key in Name | keyof Narrowed]?: (Element & Narrowed)[Key & keyof (Element & Narrowed)] | undefined;
} & { theme?: (typeof THEMES)[number] | undefined };

export type PuzzleAttributes = Attributes<
  KnightsPuzzle,
  "board" | "goal" | "moves" | "at" | "marks" | "arrows",
  { mode: Mode }
>;

export type SearchAttributes = Attributes<
  KnightsSearch,
  keyof Settings,
  Pick<SearchOptions, "algorithm" | "deepening"> & { mode: "lab" | "figure"; "allow-undo": string | boolean }
>;

/** React 19 listens for the event whose name follows `on`. */
type Listeners = {
  [Name in keyof KnightsEventMap as `on${Name}`]?: ((event: KnightsEventMap[Name]) => void) | undefined;
};

declare module "react" {
  // These merge with React's interfaces, and are empty fallbacks when React is not installed.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  interface KnightsProps<T> extends HTMLAttributes<T>, RefAttributes<T>, Listeners {}

  namespace JSX {
    interface IntrinsicElements {
      "knights-puzzle": KnightsProps<KnightsPuzzle> & PuzzleAttributes;
      "knights-search": KnightsProps<KnightsSearch> & SearchAttributes;
    }
  }
}
