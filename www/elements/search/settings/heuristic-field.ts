// The menu of heuristics, and the field for a custom formula with an explanation of its terms.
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

const DEFAULT_FORMULA = "max(jumps, gap)";
/** A formula is applied after this pause in typing, so that a half-typed one is neither run nor reported as an error. */
const DEBOUNCE_MILLISECONDS = 500;

interface Draft {
  text: string;
  /** The heuristic in use. It is the last text that parsed. Setting another heuristic discards the draft. */
  inUse: string;
  error?: unknown;
}

function estimateOrDash(heuristic: string, board: string, goal: string): number | string {
  const estimate = attempt(() => estimateOf(heuristic, board, goal));
  return estimate instanceof PuzzleError ? "–" : estimate;
}

export class HeuristicField {
  /** The formula that "Your own" starts from: the last one in use. */
  formula = DEFAULT_FORMULA;

  private draft: Draft | undefined;
  /** On small screens the terms are hidden until the user chooses or focuses the formula. */
  private showsTerms = false;
  private timer: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onChange: (heuristic: string) => void,
  ) {}

  /** Shows the heuristic in use. An invalid formula stays in the field so that the user can fix it. */
  update(heuristic: string, invalidFormula: string | undefined): void {
    if (invalidFormula !== undefined) this.draft = { text: invalidFormula, inUse: invalidFormula };
    else if (this.draft?.inUse !== heuristic) {
      clearTimeout(this.timer);
      this.draft = isFormula(heuristic) ? { text: heuristic, inUse: heuristic } : undefined;
    }
    if (isFormula(heuristic)) this.formula = heuristic;
  }

  get isOwn(): boolean {
    return this.draft !== undefined;
  }

  renderMenu(heuristic: string, language: Language): TemplateResult {
    const text = labStrings[language];
    const named = searchFacts().heuristics.map((name): [string, string] => [name, text.heuristics[name]]);
    const choose = (chosen: string): void => {
      this.draft = undefined;
      this.showsTerms = true;
      this.onChange(chosen === OWN ? this.formula : chosen);
    };
    const menu = choice(text.heuristicMenu, [...named, [OWN, text.own]], this.isOwn ? OWN : heuristic, choose);
    return html`<label class="menu"><span>${text.heuristic}</span>${menu}</label>`;
  }

  /** The terms' values are computed for `board`. */
  renderFormula(heuristic: string, board: string, goal: string, language: Language): TemplateResult {
    const text = heuristicStrings[language];
    const { terms, functions } = searchFacts();
    const error = this.draft?.error;
    const edit = ({ target, isComposing }: InputEvent): void => {
      this.draft = { text: (target as HTMLInputElement).value, inUse: heuristic, error };
      clearTimeout(this.timer);
      // Text that an input method is still composing is not yet part of the formula.
      if (!isComposing) this.timer = window.setTimeout(() => this.apply(), DEBOUNCE_MILLISECONDS);
    };
    const showTerms = (): void => {
      this.showsTerms = true;
      this.host.requestUpdate();
    };
    return html`<div class=${this.showsTerms ? "formula row in-use" : "formula row"} @focusin=${showTerms}>
      <div class="entry stack">
        <label><span aria-hidden="true">h&nbsp;=</span><input type="text" aria-label=${text.formula} aria-describedby="formula-error formula-help"
          spellcheck="false" autocapitalize="off" autocomplete="off" aria-invalid=${error !== undefined}
          .value=${live(this.draft?.text ?? heuristic)} @input=${edit} @compositionend=${edit} @change=${() => this.apply()}></label>
        ${error ? html`<p id="formula-error" class="error" role="alert">${describeLabError(error, language)} ${text.stillUsing(heuristic)}</p>` : nothing}
        <p id="formula-help"><b>${text.onThisBoard(estimateOrDash(heuristic, board, goal))}</b> ${text.grammar(functions)}</p>
      </div>
      ${boardPicture(board, board, { discs: true })}
      <dl class="terms" aria-label=${text.termsLabel}>${terms.map(
        (term) =>
          html`<div><dt translate="no"><code>${term}</code> = <b>${estimateOf(term, board, goal)}</b></dt><dd class="muted">${text.terms[term]}</dd></div>`,
      )}</dl>
    </div>`;
  }

  private apply(): void {
    clearTimeout(this.timer);
    if (!this.draft) return;
    const { text, inUse } = this.draft;
    try {
      this.draft = { text, inUse: readHeuristic(text).name ?? text.trim() };
      this.onChange(this.draft.inUse);
    } catch (error) {
      this.draft = { text, inUse, error };
      this.host.requestUpdate();
    }
  }
}
