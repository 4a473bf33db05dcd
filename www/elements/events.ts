// The elements' events, as types for `addEventListener`.
import type { PuzzleError } from "../core/error.js";
import type { Move } from "../generated/core.js";

export interface SolvedDetail {
  /** How many moves the player made. */
  moves: number;
  /** The number of moves in a shortest solution. */
  fewest: number;
  /** Whether the player has used Hint, Solve, Show shortest or move values, or reviewed a wasted move, on this puzzle. */
  assisted: boolean;
}

/** The attributes that would reproduce what the element shows. Attributes with default values may be undefined. */
export interface ChangeDetail {
  board?: string | undefined;
  goal?: string | undefined;
  [attribute: string]: string | undefined;
}

/** All of these events bubble and are composed. */
export interface KnightsEventMap {
  /** The player moved a knight. */
  "knights-move": CustomEvent<Move>;
  /** The player reached the goal. */
  "knights-solved": CustomEvent<SolvedDetail>;
  /** What the element shows has changed, whether through the user or a script. */
  "knights-change": CustomEvent<ChangeDetail>;
  /** An attribute is invalid, or WebAssembly cannot run. */
  "knights-error": CustomEvent<PuzzleError>;
}

declare global {
  // The event maps of elements, documents and windows all extend this one.
  interface GlobalEventHandlersEventMap extends KnightsEventMap {}
}
