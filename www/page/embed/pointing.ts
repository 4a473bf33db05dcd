// The marks and arrows that an author has put on one position. Nothing here changes them: each step gives new ones.

import { type Arrow, type Marks, markedSquares, writeArrows, writeMarks } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";

export interface Pointing {
  readonly board: string;
  readonly goal: string;
  readonly marks: Marks;
  readonly arrows: readonly Arrow[];
}

export function markedIn({ marks, board, goal }: Pointing): readonly string[] {
  return markedSquares(marks, board, goal);
}

/** Marks a square or takes its mark off. Misplaced knights stay marked, but from now on by name. */
export function toggleMark(pointing: Pointing, square: string): Pointing {
  const marked = markedIn(pointing);
  return { ...pointing, marks: marked.includes(square) ? marked.filter((one) => one !== square) : [...marked, square] };
}

export function toggleArrow(pointing: Pointing, arrow: Arrow): Pointing {
  const others = pointing.arrows.filter(({ from, to }) => from !== arrow.from || to !== arrow.to);
  return { ...pointing, arrows: others.length < pointing.arrows.length ? others : [...others, arrow] };
}

export function pointingFields({ marks, arrows }: Pointing): Fields {
  return { marks: writeMarks(marks), arrows: writeArrows(arrows) };
}
