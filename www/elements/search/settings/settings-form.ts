// The fields above the lab.
import { mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { searchFacts } from "../../../core/search-options.js";
import { type LabStrings, labStrings } from "../../../locales/lab.js";
import type { Language } from "../../../locales/language.js";
import { icon } from "../../picture.js";
import { BoardFields } from "./board-fields.js";
import { checkbox, choice } from "./fields.js";
import { HeuristicField } from "./heuristic-field.js";
import { algorithmNames, isFormula, nonDefaultOptions, OWN, readMethod, uses, usesOwn, writeMethod } from "./method.js";
import { searchName } from "./names.js";
import { limitOf, readComparedSearches, type Settings, type Setup, viewOf } from "./setup.js";

const OWN_SEARCH = `astar.${OWN}`;
/** The searches that Compare offers, in the order of its table. Those marked `more` are hidden until More is pressed. */
const OFFERED: [name: string, more?: "more"][] = [
  ["bfs"],
  ["bfs.no-dedupe", "more"],
  ["bidirectional"],
  ["dfs", "more"],
  ["iddfs"],
  ["iddfs.allow-undo", "more"],
  ["greedy"],
  ["astar"],
  ["astar.patterns", "more"],
  ["ida"],
  ["ida.ordered", "more"],
  ["ida.allow-undo", "more"],
  ["ida.binary", "more"],
  ["ida.differing-minus-one", "more"],
  ["ida.differing", "more"],
  ["ida.patterns", "more"],
  [`greedy.${OWN}`, "more"],
  [`ida.${OWN}`, "more"],
  [OWN_SEARCH],
];
const BUDGETS = [1, 5, 30, 120];

export class SettingsForm {
  private readonly boards: BoardFields;
  private readonly heuristic: HeuristicField;
  private isMoreOpen = false;
  private isLimitInvalid = false;
  /** The searches last compared, for when the comparison is opened again. */
  private lastCompared: string[] | undefined;
  /** The searches that have been compared, or watched before that. Their checkboxes stay even when More is closed. */
  private readonly wanted = new Set<string>();

  constructor(
    private readonly host: ReactiveControllerHost & { renderRoot: ParentNode },
    private readonly change: (settings: Settings) => void,
  ) {
    this.boards = new BoardFields(host, change);
    this.heuristic = new HeuristicField(host, (heuristic) => change({ heuristic }));
  }

  /** Updates the form from newly parsed attributes. `invalidFormula` is the `heuristic` attribute, if it did not parse. */
  update({ compare, method }: Setup, invalidFormula: string | undefined): void {
    this.heuristic.update(method.heuristic, invalidFormula);
    this.isLimitInvalid = false;
    if (compare?.length) this.lastCompared = compare;
    for (const name of compare ?? []) this.wanted.add(name);
    // Choosing a search with a formula must not add a checkbox, which would move the others.
    if (compare && !isFormula(method.heuristic)) this.wanted.add(writeMethod(method));
  }

  /** `examined` is the board for which a formula's terms are computed. */
  render(setup: Setup, examined: string, language: Language): TemplateResult {
    const text = labStrings[language];
    const [{ compare, method, goal }, view] = [setup, viewOf(setup)];
    const hasMenu = view === "check" || (view === "watch" && uses(method, "heuristic"));
    const hasFormula = compare ? compare.some(usesOwn) : hasMenu && this.heuristic.isOwn;
    const more = view === "watch" ? this.advancedFields(setup, text) : [];
    return html`<div class="settings" part="settings">
      <div class="row">
        ${this.viewSwitch(setup, text)}
        ${this.boards.renderButton(setup, text)}
        ${view === "watch" ? this.algorithmField(setup, text) : nothing}
        ${hasMenu ? this.heuristic.renderMenu(method.heuristic, language) : nothing}
        ${view === "watch" && uses(method, "dedupe") ? this.flagField("dedupe", method.dedupe, text.dedupe) : nothing}
        ${compare ? this.budgetField(setup, text) : nothing}
        ${this.limitField(setup, text)}
        ${more.length > 0 ? this.moreButton(setup, text) : nothing}
        ${this.isMoreOpen ? more : nothing}
        ${this.isLimitInvalid ? html`<p class="error field-error" role="alert">${text.invalidLimit(searchFacts().deepest)}</p>` : nothing}
      </div>
      ${this.boards.renderBoxes(language)}
      ${compare ? this.searchCheckboxes(compare, setup, text) : nothing}
      ${hasFormula ? this.heuristic.renderFormula(method.heuristic, examined, goal, language) : nothing}
    </div>`;
  }

  private viewSwitch(setup: Setup, text: LabStrings): TemplateResult {
    const { method } = setup;
    const searches = (): string => {
      const names = this.lastCompared ?? readComparedSearches("");
      if (!isFormula(method.heuristic) || names.some(usesOwn)) return names.join();
      return [...names, uses(method, "heuristic") ? writeMethod(method) : OWN_SEARCH].join();
    };
    const buttons = (["watch", "compare", "check"] as const).map((view) => {
      const open = (): void =>
        this.change({
          compare: view === "compare" ? searches() : undefined,
          check: view === "check" ? "true" : undefined,
        });
      const isOpen = view === viewOf(setup);
      return html`<button type="button" aria-pressed=${isOpen} @click=${isOpen ? nothing : open}>${text[view]}</button>`;
    });
    return html`<span class="switch">${buttons}</span>`;
  }

  private algorithmField({ method }: Setup, text: LabStrings): TemplateResult {
    const options = algorithmNames().map((name): [string, string] => [name, text.algorithms[name]]);
    return choice(text.algorithm, options, method.algorithm, (algorithm) => this.change({ algorithm }));
  }

  private flagField(name: keyof Settings, isOn: boolean, label: string): TemplateResult {
    return checkbox(label, isOn, (isChecked) => this.change({ [name]: String(isChecked) }));
  }

  private advancedFields({ method }: Setup, text: LabStrings): TemplateResult[] {
    const options = searchFacts().deepenings.map((name): [string, string] => [name, text.deepenings[name]]);
    return [
      uses(method, "deepening") &&
        choice(text.bound, options, method.deepening, (deepening) => this.change({ deepening })),
      uses(method, "ordered") && this.flagField("ordered", method.ordered, text.ordered),
      uses(method, "allowUndo") && this.flagField("allow-undo", method.allowUndo, text.allowUndo),
    ].filter((field) => field !== false);
  }

  private moreButton({ compare, method }: Setup, text: LabStrings): TemplateResult {
    const { deepening, ordered, allowUndo } = nonDefaultOptions(method);
    const hidden = compare || this.isMoreOpen ? 0 : [deepening, ordered, allowUndo].filter(Boolean).length;
    const toggle = (): void => {
      this.isMoreOpen = !this.isMoreOpen;
      this.host.requestUpdate();
    };
    return html`<button type="button" class="more" aria-expanded=${this.isMoreOpen} @click=${toggle}>
      ${text.moreOptions}${hidden > 0 ? ` (${hidden})` : ""}${icon(this.isMoreOpen ? mdiChevronUp : mdiChevronDown)}</button>`;
  }

  private limitField(setup: Setup, text: LabStrings): TemplateResult {
    const effectiveLimit = viewOf(setup) === "watch" ? limitOf(setup, setup.method) : undefined;
    const stated = String(setup.limit ?? "");
    const set = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.validity.valid) this.change({ limit: field.value && String(field.valueAsNumber) });
      else {
        this.setLimitInvalid(true);
        field.value = stated;
        // The field is valid again and the message covers other things, so the next press dismisses it.
        this.host.renderRoot.addEventListener("pointerdown", () => this.setLimitInvalid(false), { once: true });
      }
    };
    return html`<label>${text.limit}<input type="number" min="0" max=${searchFacts().deepest} placeholder=${effectiveLimit ?? "–"}
      .value=${stated} @change=${set}></label>`;
  }

  private setLimitInvalid(isInvalid: boolean): void {
    this.isLimitInvalid = isInvalid;
    this.host.requestUpdate();
  }

  private budgetField({ budget }: Setup, text: LabStrings): TemplateResult {
    const options = [...new Set([...BUDGETS, budget])].sort((a, b) => a - b);
    const named = options.map((seconds): [string, string] => [String(seconds), text.budgetOf(seconds)]);
    return choice(text.budget, named, String(budget), (chosen) => this.change({ budget: chosen }));
  }

  private searchCheckboxes(chosen: string[], setup: Setup, text: LabStrings): TemplateResult {
    const { wanted } = this;
    const usual = OFFERED.filter(([name, more]) => !more || this.isMoreOpen || wanted.has(name));
    const offered = [...new Set([...usual.map(([name]) => name), ...wanted])];
    const toggle = (name: string, isOn: boolean): void => {
      const names = offered.filter((other) => (other === name ? isOn : chosen.includes(other)));
      // An empty list would mean the default five, so the last search cannot be unchecked.
      const compare = names.join() || name;
      this.change(isOn && usesOwn(name) ? { compare, heuristic: this.heuristic.formula } : { compare });
    };
    return html`<div class="searches" role="group" aria-label=${text.searchesToCompare}>${offered.map((name) =>
      checkbox(searchName(readMethod(name), text), chosen.includes(name), (isOn) => toggle(name, isOn)),
    )}${this.moreButton(setup, text)}</div>`;
  }
}
