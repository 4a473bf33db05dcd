// The menu of heuristics, and the field for a formula of one's own with its terms explained.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, PuzzleError } from "../../../core/error.js";
import { estimateOf, readHeuristic, searchFacts } from "../../../core/search-options.js";
import { labStrings } from "../../../locales/lab.js";
import { describeLabError, heuristicStrings } from "../../../locales/lab-heuristic.js";
import type { Language } from "../../../locales/language.js";
import { boardPicture } from "../../picture.js";
import { choice } from "./fields.js";
import { isFormula, OWN } from "./method.js";

const FIRST_FORMULA = "max(jumps, gap)";
/** A formula is taken up after this long a pause in the typing, so that half of one is neither run nor refused. */
const PAUSE_MILLISECONDS = 500;

interface Draft {
  text: string;
  /** The heuristic in use. It is the last text that could be read, and the draft ends if another is set. */
  inUse: string;
  error?: unknown;
}

function estimateOrDash(heuristic: string, board: string, goal: string): number | string {
  const estimate = attempt(() => estimateOf(heuristic, board, goal));
  return estimate instanceof PuzzleError ? "–" : estimate;
}

export class HeuristicField {
  private draft: Draft | undefined;
  private lastFormula = FIRST_FORMULA;
  /** Where there is little room, the terms wait until the reader turns to the formula. */
  private isInUse = false;
  private timer: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { renderRoot: ParentNode },
    private readonly use: (heuristic: string) => void,
  ) {}

  /** Takes up the heuristic in use. A formula that was `refused` stays in the field, to be mended. */
  follow(heuristic: string, refused: string | undefined): void {
    if (refused !== undefined) this.draft = { text: refused, inUse: refused };
    else if (this.draft?.inUse !== heuristic) {
      clearTimeout(this.timer);
      this.draft = isFormula(heuristic) ? { text: heuristic, inUse: heuristic } : undefined;
    }
    if (isFormula(heuristic)) this.lastFormula = heuristic;
  }

  get isOwn(): boolean {
    return this.draft !== undefined;
  }

  renderMenu(heuristic: string, language: Language): TemplateResult {
    const text = labStrings[language];
    const named = searchFacts().heuristics.map((name): [string, string] => [name, text.heuristics[name]]);
    const choose = (chosen: string): void => {
      this.draft = undefined;
      this.isInUse = true;
      this.use(chosen === OWN ? this.lastFormula : chosen);
    };
    return html`<label class="menu"><span>${text.heuristic}</span>
      ${choice(text.heuristicMenu, [...named, [OWN, text.own]], this.isOwn ? OWN : heuristic, choose)}</label>`;
  }

  /** The values shown are those on `board`. */
  renderFormula(heuristic: string, board: string, goal: string, language: Language): TemplateResult {
    const text = heuristicStrings[language];
    const { terms, functions } = searchFacts();
    const error = this.draft?.error;
    const edit = ({ target }: Event): void => {
      this.draft = { text: (target as HTMLInputElement).value, inUse: heuristic, error };
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.apply(), PAUSE_MILLISECONDS);
    };
    const turnTo = (): void => {
      this.isInUse = true;
      this.host.requestUpdate();
    };
    return html`<div class=${this.isInUse ? "formula in-use" : "formula"}>
      <div class="entry">
        <label><span aria-hidden="true">h =</span><input type="text" aria-label=${text.formula} aria-describedby="formula-error formula-help"
          spellcheck="false" autocapitalize="off" autocomplete="off" aria-invalid=${error !== undefined}
          .value=${live(this.draft?.text ?? heuristic)} @input=${edit} @change=${() => this.apply()} @focus=${turnTo}></label>
        ${error ? html`<p id="formula-error" class="error" role="alert">${describeLabError(error, language)} ${text.stillUsing(heuristic)}</p>` : nothing}
        <p id="formula-help" class="help"><b>${text.onThisBoard(estimateOrDash(heuristic, board, goal))}</b> ${text.grammar(functions)}</p>
      </div>
      <div class="present help">${boardPicture(board, text.presentBoard(board), { discs: true })}</div>
      <dl class="terms help" aria-label=${text.termsLabel}>${terms.map(
        (term) =>
          html`<div><dt><code>${term}</code> = <b>${estimateOf(term, board, goal)}</b></dt><dd>${text.terms[term]}</dd></div>`,
      )}</dl>
    </div>`;
  }

  private apply(): void {
    clearTimeout(this.timer);
    if (!this.draft) return;
    const { text, inUse } = this.draft;
    try {
      this.draft = { text, inUse: readHeuristic(text).name ?? text.trim() };
      this.use(this.draft.inUse);
    } catch (error) {
      this.draft = { text, inUse, error };
      this.host.requestUpdate();
    }
  }
}
