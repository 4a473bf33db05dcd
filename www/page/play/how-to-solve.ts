// <how-to-solve>: a dialog with a few ideas that hold on every board, each with a diagram.
import { html, type TemplateResult } from "lit";
import { GOAL } from "../../core/types.js";
import { boardPicture } from "../../elements/picture.js";
import { markedSquares, readArrows } from "../../game/annotations.js";
import { SAMPLE } from "../../game/presets.js";
import { describeAnnotations, describeBoard } from "../../locales/board.js";
import { howToStrings } from "../../locales/how-to-solve.js";
import { DialogElement } from "../dialog.js";

const DIAGRAMS = [
  { idea: "count", board: SAMPLE, marked: markedSquares("misplaced", SAMPLE, GOAL) },
  { idea: "path", board: SAMPLE, arrows: readArrows("e5c4 d3e5 b2d3") },
  { idea: "corner", board: "*0110/01111/10111/01001/00000", arrows: readArrows("b3a5 c4a5") },
  { idea: "greedy", board: SAMPLE, marked: ["a3"], arrows: readArrows("e5c4") },
] as const;

export class HowToSolve extends DialogElement {
  open(): void {
    this.isOpen = true;
  }

  private renderIdea(diagram: (typeof DIAGRAMS)[number]): TemplateResult {
    const { language } = this;
    const { idea, board, ...annotations } = diagram;
    const [heading, explanation] = howToStrings[language].ideas[idea];
    const label = `${describeBoard(board, language)} ${describeAnnotations(annotations, language)}`;
    return html`<figure>
      ${boardPicture(board, label, { ...annotations, discs: true })}<figcaption><b>${heading}</b> ${explanation}</figcaption>
    </figure>`;
  }

  protected override render(): unknown {
    const { title, intro } = howToStrings[this.language];
    return this.renderDialog(
      title,
      () => html`<p class="muted">${intro}</p>${DIAGRAMS.map((diagram) => this.renderIdea(diagram))}`,
    );
  }
}

customElements.define("how-to-solve", HowToSolve);
