// A position with an author's marks and arrows. It is immutable: each edit returns a new value.

import { type Arrow, type Marks, markedSquares, writeArrows, writeMarks } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";

export interface AnnotatedBoard {
  readonly board: string;
  readonly goal: string;
  readonly marks: Marks;
  readonly arrows: readonly Arrow[];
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

export function annotationFields({ marks, arrows }: AnnotatedBoard): Fields {
  return { marks: writeMarks(marks), arrows: writeArrows(arrows) };
}
