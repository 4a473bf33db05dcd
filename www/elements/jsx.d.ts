// JSX types for the elements' tags. Nothing is imported from React, so a project without React still compiles.
// This is a declaration file because tsc cannot emit one that augments React's module in this way.
import type { SearchOptions } from "../core/types.js";
import type { KnightsEventMap } from "./events.js";

interface CommonAttributes {
  board?: string | undefined;
  goal?: string | undefined;
  theme?: "auto" | "light" | "dark" | "page" | undefined;
}

export interface PuzzleAttributes extends CommonAttributes {
  moves?: string | undefined;
  at?: string | number | undefined;
  mode?: "play" | "challenge" | "solution" | "diagram" | undefined;
  marks?: string | undefined;
  arrows?: string | undefined;
}

export interface SearchAttributes extends CommonAttributes {
  algorithm?: SearchOptions["algorithm"] | undefined;
  heuristic?: string | undefined;
  dedupe?: string | boolean | undefined;
  hash?: string | undefined;
  ordered?: string | boolean | undefined;
  "allow-undo"?: string | boolean | undefined;
  deepening?: SearchOptions["deepening"] | undefined;
  limit?: string | number | undefined;
  step?: string | number | undefined;
  show?: string | undefined;
  compare?: string | undefined;
  check?: string | boolean | undefined;
  counterexample?: string | undefined;
  count?: string | number | undefined;
  distance?: string | number | undefined;
  seed?: string | number | undefined;
  budget?: string | number | undefined;
  mode?: "lab" | "figure" | undefined;
}

/** React 19 listens for the event whose name follows `on`. */
type Listeners = {
  [Name in keyof KnightsEventMap as `on${Name}`]?: ((event: KnightsEventMap[Name]) => void) | undefined;
};

/** The element class for a tag, or `HTMLElement` if the script that declares the tag has not been imported. */
type ElementOf<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;

declare module "react" {
  // These merge with React's interfaces, and are empty fallbacks when React is not installed.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  interface KnightsProps<T> extends HTMLAttributes<T>, RefAttributes<T>, Listeners {}

  namespace JSX {
    interface IntrinsicElements {
      "knights-puzzle": KnightsProps<ElementOf<"knights-puzzle">> & PuzzleAttributes;
      "knights-search": KnightsProps<ElementOf<"knights-search">> & SearchAttributes;
    }
  }
}
