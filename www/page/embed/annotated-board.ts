// A position with an author's marks and arrows. It is immutable: each edit returns a new value.

import { readPresentation } from "../../elements/puzzle/attributes.js";
import { type Arrow, type Marks, markedSquares, writeArrows, writeMarks } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";
import { position } from "../../game/game.js";
import { readGame } from "../../game/link.js";

export interface AnnotatedBoard {
  readonly board: string;
  readonly goal: string;
  readonly marks: Marks;
  readonly arrows: readonly Arrow[];
}

/** The marks and arrows in a <knights-puzzle>'s attributes, and the position on which the element draws them. */
export function readAnnotations(attributes: Fields): AnnotatedBoard {
  const { game } = readGame(attributes);
  const { mode, marks, arrows } = readPresentation(attributes);
  return { board: mode === "diagram" ? position(game) : game.start, goal: game.goal, marks, arrows };
}

/** Sets `marks` and `arrows`. A game shows named marks and arrows only at its start, so one that has any opens there. */
export function withAnnotations(attributes: Fields, { marks, arrows }: AnnotatedBoard): Fields {
  const hasNamed = arrows.length > 0 || (marks !== "misplaced" && marks.length > 0);
  const opensAtStart = hasNamed && attributes.moves && attributes.mode !== "diagram";
  return { ...attributes, ...(opensAtStart && { at: "0" }), marks: writeMarks(marks), arrows: writeArrows(arrows) };
}

export function markedIn({ marks, board, goal }: AnnotatedBoard): readonly string[] {
  return markedSquares(marks, board, goal);
}

/** Adds or removes a square's mark. If `marks` is "misplaced", it is first converted to a list of squares. */
export function toggleMark(annotated: AnnotatedBoard, square: string): AnnotatedBoard {
  const marked = markedIn(annotated);
  const marks = marked.includes(square) ? marked.filter((other) => other !== square) : [...marked, square];
  return { ...annotated, marks };
}

export function toggleArrow(annotated: AnnotatedBoard, arrow: Arrow): AnnotatedBoard {
  const others = annotated.arrows.filter(({ from, to }) => from !== arrow.from || to !== arrow.to);
  return { ...annotated, arrows: others.length < annotated.arrows.length ? others : [...others, arrow] };
}
