// The fields above the lab.
import { mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { searchFacts } from "../../../core/search-options.js";
import { type LabStrings, labStrings } from "../../../locales/lab.js";
import type { Language } from "../../../locales/language.js";
import { icon } from "../../picture.js";
import type { Pane, PlayBoard } from "../pane.js";
import { BoardFields } from "./board-fields.js";
import { checkbox, choice, numberField, segmented } from "./fields.js";
import { HeuristicField } from "./heuristic-field.js";
import { isFormula, OWN, SOLVER, uses, usesOwn, writeMethod } from "./method.js";
import { comparedName } from "./names.js";
import {
  DEFAULT_SET,
  LARGEST_SET,
  limitOf,
  NO_SET,
  readComparedSearches,
  type Settings,
  type Setup,
  viewOf,
} from "./setup.js";

const OWN_SEARCH = `astar.${OWN}`;
/** The searches that Compare always offers. */
const USUAL = ["bfs", "bidirectional", "iddfs", "greedy", "astar", "ida", OWN_SEARCH, SOLVER];
/** The variants that it offers under More, after their algorithm. */
const VARIANTS: Record<string, string[]> = {
  bfs: ["no-dedupe", "bkdr", "decimal", "sum"],
  iddfs: ["allow-undo"],
  greedy: [OWN],
  astar: ["patterns"],
  ida: ["ordered", "allow-undo", "binary", "differing-minus-one", "differing", "patterns", OWN],
};
const OFFERED = [...USUAL.flatMap((name) => [name, ...(VARIANTS[name] ?? []).map((word) => `${name}.${word}`)]), "dfs"];
const BUDGETS = [1, 5, 30, 120];

export class SettingsForm {
  readonly boards: BoardFields;
  private readonly heuristic: HeuristicField;
  private isMoreOpen = false;
  /** The searches last compared, for when the comparison is opened again. */
  private lastCompared: string[] | undefined;
  /** The searches that have been compared, or watched before that. Their checkboxes stay even when More is closed. */
  private readonly wanted = new Set<string>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly change: Pane["change"],
  ) {
    this.boards = new BoardFields(host, change);
    this.heuristic = new HeuristicField(host, (heuristic) => change({ heuristic }));
  }

  /** Updates the form from newly parsed attributes. `invalidFormula` is the `heuristic` attribute, if it did not parse. */
  update({ compare, method }: Setup, invalidFormula: string | undefined): void {
    this.heuristic.update(method.heuristic, invalidFormula);
    if (compare?.length) this.lastCompared = compare;
    for (const name of compare ?? []) this.wanted.add(name);
    // Choosing a search with a formula must not add a checkbox, which would move the others.
    if (compare && !isFormula(method.heuristic)) this.wanted.add(writeMethod(method));
  }

  /** `examined` is the board for which a formula's terms are computed. */
  render(setup: Setup, examined: string, language: Language, playBoard: PlayBoard): TemplateResult {
    const text = labStrings[language];
    const [{ compare, method, goal }, view] = [setup, viewOf(setup)];
    const hasMenu = view === "check" || (view === "watch" && uses(method, "heuristic"));
    const hasFormula = compare ? compare.some(usesOwn) : hasMenu && this.heuristic.isOwn;
    const more = view === "watch" ? this.advancedFields(setup, text) : [];
    return html`<div class="settings stack" part="settings">
      <div class="row">
        ${this.viewSwitch(setup, text)}
        ${compare && setup.set ? nothing : this.boards.renderButton(setup, text)}
        ${view === "watch" ? this.algorithmFields(setup, text) : nothing}
        ${hasMenu ? this.heuristic.renderMenu(method.heuristic, language) : nothing}
        ${compare ? [this.setFields(setup, text), this.budgetField(setup, text)] : nothing}
        ${view === "check" && setup.counterexample ? nothing : this.limitField(setup, text)}
        ${more.length > 0 ? this.moreButton(text) : nothing}
        ${this.isMoreOpen ? more : nothing}
      </div>
      ${this.boards.renderBoxes(language, playBoard)}
      ${compare ? this.searchCheckboxes(compare, text) : nothing}
      ${hasFormula ? this.heuristic.renderFormula(method.heuristic, examined, goal, language) : nothing}
    </div>`;
  }

  private viewSwitch(setup: Setup, text: LabStrings): TemplateResult {
    const { method } = setup;
    const searches = (): string => {
      const names = this.lastCompared ?? [...readComparedSearches(""), SOLVER];
      if (!isFormula(method.heuristic) || names.some(usesOwn)) return names.join();
      return [...names, uses(method, "heuristic") ? writeMethod(method) : OWN_SEARCH].join();
    };
    return segmented(["watch", "compare", "check"], text, viewOf(setup), (view) =>
      this.change({
        compare: view === "compare" ? searches() : undefined,
        check: view === "check" ? "true" : undefined,
        counterexample: undefined,
      }),
    );
  }

  private algorithmFields({ method }: Setup, text: LabStrings): unknown[] {
    const names = Object.entries({ "": text.builtInHash, ...text.hashes });
    const hashes = names.map(([hash, name]): [string, string] => [hash, text.inField(text.hash, name)]);
    const setHash = (hash: string): void => this.change({ hash, show: undefined });
    return [
      choice(text.algorithm, Object.entries(text.algorithms), method.algorithm, (algorithm) =>
        this.change({ algorithm }),
      ),
      uses(method, "dedupe") ? this.flagField("dedupe", method.dedupe, text.dedupe) : nothing,
      uses(method, "hash") ? choice(text.hash, hashes, method.hash ?? "", setHash) : nothing,
    ];
  }

  private flagField(name: keyof Settings, isOn: boolean, label: string): TemplateResult {
    return checkbox(label, isOn, (isChecked) => this.change({ [name]: String(isChecked) }));
  }

  private advancedFields({ method }: Setup, text: LabStrings): TemplateResult[] {
    return [
      uses(method, "deepening") &&
        choice(text.bound, Object.entries(text.deepenings), method.deepening, (deepening) =>
          this.change({ deepening }),
        ),
      uses(method, "ordered") && this.flagField("ordered", method.ordered, text.ordered),
      uses(method, "allowUndo") && this.flagField("allow-undo", method.allowUndo, text.allowUndo),
    ].filter((field) => field !== false);
  }

  private moreButton(text: LabStrings): TemplateResult {
    const toggle = (): void => {
      this.isMoreOpen = !this.isMoreOpen;
      this.host.requestUpdate();
    };
    return html`<button type="button" class="quiet" aria-expanded=${this.isMoreOpen} @click=${toggle}>
      ${text.moreOptions}${icon(this.isMoreOpen ? mdiChevronUp : mdiChevronDown)}</button>`;
  }

  private limitField(setup: Setup, text: LabStrings): TemplateResult {
    const inForce = viewOf(setup) === "watch" ? limitOf(setup, setup.method) : undefined;
    const range = { min: 0, max: searchFacts().deepest, placeholder: String(inForce ?? "–") };
    return numberField(text.limit, range, setup.limit, (limit) => this.change({ limit }));
  }

  private setFields({ set }: Setup, text: LabStrings): unknown {
    const toggle = checkbox(text.overSet, set !== undefined, (isOn) =>
      this.change(isOn ? { count: String(DEFAULT_SET.count) } : NO_SET),
    );
    if (!set) return toggle;
    const setSeed = ({ target }: Event): void => this.change({ seed: (target as HTMLInputElement).value.trim() });
    return html`${toggle}
      ${numberField(text.count, { min: 1, max: LARGEST_SET }, set.count, (count) => this.change({ count }))}
      ${numberField(text.distance, { min: 0, max: searchFacts().census.length - 1 }, set.distance, (distance) => this.change({ distance }))}
      <label>${text.seed}<input type="text" class="short" .value=${set.seed} @change=${setSeed}></label>`;
  }

  private budgetField({ budget }: Setup, text: LabStrings): TemplateResult {
    const options = [...new Set([...BUDGETS, budget])].sort((a, b) => a - b);
    const named = options.map((seconds): [string, string] => [String(seconds), text.budgetOf(seconds)]);
    return choice(text.budget, named, String(budget), (chosen) => this.change({ budget: chosen }));
  }

  private searchCheckboxes(chosen: string[], text: LabStrings): TemplateResult {
    const { wanted } = this;
    const usual = OFFERED.filter((name) => USUAL.includes(name) || this.isMoreOpen || wanted.has(name));
    const offered = [...new Set([...usual, ...wanted])];
    const toggle = (name: string, isOn: boolean): void => {
      const names = offered.filter((other) => (other === name ? isOn : chosen.includes(other)));
      // An empty list would mean the default five, so the last search cannot be unchecked.
      const compare = names.join() || name;
      this.change(isOn && usesOwn(name) ? { compare, heuristic: this.heuristic.formula } : { compare });
    };
    return html`<div class="searches row" role="group" aria-label=${text.searchesToCompare}>${offered.map((name) =>
      checkbox(comparedName(name, text), chosen.includes(name), (isOn) => toggle(name, isOn)),
    )}${this.moreButton(text)}</div>`;
  }
}
