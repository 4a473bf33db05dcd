// The dialog with a few ideas that hold on every board, each with a diagram.
import { html } from "lit";
import { GOAL } from "../../core/types.js";
import { boardPicture } from "../../elements/picture.js";
import { markedSquares, readArrows } from "../../game/annotations.js";
import { SAMPLE } from "../../game/presets.js";
import { describeAnnotations, describeBoard } from "../../locales/board.js";
import { howToStrings } from "../../locales/how-to-solve.js";
import type { DialogContent } from "./play-dialog.js";

const DIAGRAMS = [
  { idea: "count", board: SAMPLE, marked: markedSquares("misplaced", SAMPLE, GOAL) },
  { idea: "path", board: SAMPLE, arrows: readArrows("e5c4 d3e5 b2d3") },
  { idea: "corner", board: "*0110/01111/10111/01001/00000", arrows: readArrows("b3a5 c4a5") },
  { idea: "greedy", board: SAMPLE, marked: ["a3"], arrows: readArrows("e5c4") },
] as const;

export const howToSolveDialog: DialogContent = (language) => {
  const { title, intro, ideas } = howToStrings[language];
  const figures = DIAGRAMS.map(({ idea, board, ...annotations }) => {
    const [heading, explanation] = ideas[idea];
    const label = `${describeBoard(board, language)} ${describeAnnotations(annotations, language)}`;
    return html`<figure class="idea">
      ${boardPicture(board, label, { ...annotations, discs: true })}<figcaption><b>${heading}</b> ${explanation}</figcaption>
    </figure>`;
  });
  return { title, body: html`<p class="muted">${intro}</p>${figures}` };
};
