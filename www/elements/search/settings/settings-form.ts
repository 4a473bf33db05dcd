// The fields above the lab.
import { mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { searchFacts } from "../../../core/search-options.js";
import { type LabStrings, labStrings } from "../../../locales/lab.js";
import type { Language } from "../../../locales/language.js";
import { icon } from "../../picture.js";
import type { Pane, PlayBoard } from "../pane.js";
import { BoardFields } from "./board-fields.js";
import { checkbox, choice, segmented } from "./fields.js";
import { HeuristicField } from "./heuristic-field.js";
import { algorithmNames, isFormula, nonDefaultOptions, OWN, SOLVER, uses, usesOwn, writeMethod } from "./method.js";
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
/** The searches that Compare offers, in the order of its table. Those marked `more` are hidden until More is pressed. */
const OFFERED: [name: string, more?: "more"][] = [
  ["bfs"],
  ["bfs.no-dedupe", "more"],
  ["bfs.bkdr", "more"],
  ["bfs.decimal", "more"],
  ["bfs.sum", "more"],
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
  [SOLVER],
];
const BUDGETS = [1, 5, 30, 120];

interface Range {
  label: string;
  min: number;
  max: number;
}

export class SettingsForm {
  readonly boards: BoardFields;
  private readonly heuristic: HeuristicField;
  private isMoreOpen = false;
  /** The number field whose last entry was refused. */
  private refused: Range | undefined;
  /** The searches last compared, for when the comparison is opened again. */
  private lastCompared: string[] | undefined;
  /** The searches that have been compared, or watched before that. Their checkboxes stay even when More is closed. */
  private readonly wanted = new Set<string>();

  constructor(
    private readonly host: ReactiveControllerHost & { renderRoot: ParentNode },
    private readonly change: Pane["change"],
  ) {
    this.boards = new BoardFields(host, change);
    this.heuristic = new HeuristicField(host, (heuristic) => change({ heuristic }));
  }

  /** Updates the form from newly parsed attributes. `invalidFormula` is the `heuristic` attribute, if it did not parse. */
  update({ compare, method }: Setup, invalidFormula: string | undefined): void {
    this.heuristic.update(method.heuristic, invalidFormula);
    this.refused = undefined;
    if (compare?.length) this.lastCompared = compare;
    for (const name of compare ?? []) this.wanted.add(name);
    // Choosing a search with a formula must not add a checkbox, which would move the others.
    if (compare && !isFormula(method.heuristic)) this.wanted.add(writeMethod(method));
  }

  /** `examined` is the board for which a formula's terms are computed. */
  render(setup: Setup, examined: string, language: Language, playBoard: PlayBoard): TemplateResult {
    const text = labStrings[language];
    const [{ compare, method, goal }, view, refused] = [setup, viewOf(setup), this.refused];
    const hasMenu = view === "check" || (view === "watch" && uses(method, "heuristic"));
    const hasFormula = compare ? compare.some(usesOwn) : hasMenu && this.heuristic.isOwn;
    const more = view === "watch" ? this.advancedFields(setup, text) : [];
    return html`<div class="settings" part="settings">
      <div class="row">
        ${this.viewSwitch(setup, text)}
        ${compare && setup.set ? nothing : this.boards.renderButton(setup, text)}
        ${view === "watch" ? this.algorithmFields(setup, text) : nothing}
        ${hasMenu ? this.heuristic.renderMenu(method.heuristic, language) : nothing}
        ${compare ? [this.setFields(setup, text), this.budgetField(setup, text)] : nothing}
        ${view === "check" && setup.counterexample ? nothing : this.limitField(setup, text)}
        ${more.length > 0 ? this.moreButton(setup, text) : nothing}
        ${this.isMoreOpen ? more : nothing}
        ${refused ? html`<p class="error field-error" role="alert">${text.invalidNumber(refused.label, refused.min, refused.max)}</p>` : nothing}
      </div>
      ${this.boards.renderBoxes(language, playBoard)}
      ${compare ? this.searchCheckboxes(compare, setup, text) : nothing}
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
    const algorithms = algorithmNames().map((name): [string, string] => [name, text.algorithms[name]]);
    const hashes = searchFacts().hashes.map((name): [string, string] => [name, text.hashOf(text.hashes[name])]);
    const setHash = (hash: string): void => this.change({ hash, show: undefined });
    return [
      choice(text.algorithm, algorithms, method.algorithm, (algorithm) => this.change({ algorithm })),
      uses(method, "dedupe") ? this.flagField("dedupe", method.dedupe, text.dedupe) : nothing,
      uses(method, "hash")
        ? choice(text.hash, [["", text.builtInHash], ...hashes], method.hash ?? "", setHash)
        : nothing,
    ];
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
    const inForce = viewOf(setup) === "watch" ? limitOf(setup, setup.method) : undefined;
    return this.numberField("limit", { label: text.limit, min: 0, max: searchFacts().deepest }, setup.limit, inForce);
  }

  private setFields({ set }: Setup, text: LabStrings): unknown {
    const toggle = checkbox(text.overSet, set !== undefined, (isOn) =>
      this.change(isOn ? { count: String(DEFAULT_SET.count) } : NO_SET),
    );
    if (!set) return toggle;
    const setSeed = ({ target }: Event): void => this.change({ seed: (target as HTMLInputElement).value.trim() });
    return html`${toggle}
      ${this.numberField("count", { label: text.count, min: 1, max: LARGEST_SET }, set.count)}
      ${this.numberField("distance", { label: text.distance, min: 0, max: searchFacts().census.length - 1 }, set.distance)}
      <label>${text.seed}<input type="text" class="short" .value=${set.seed} @change=${setSeed}></label>`;
  }

  private numberField(
    name: keyof Settings,
    range: Range,
    value: number | undefined,
    placeholder?: number,
  ): TemplateResult {
    const refuse = (refused: Range | undefined): void => {
      this.refused = refused;
      this.host.requestUpdate();
    };
    const set = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.validity.valid) this.change({ [name]: field.value && String(field.valueAsNumber) });
      else {
        refuse(range);
        field.value = String(value ?? "");
        // The field is valid again and the message covers other things, so the next press dismisses it.
        this.host.renderRoot.addEventListener("pointerdown", () => refuse(undefined), { once: true });
      }
    };
    return html`<label>${range.label}<input type="number" class="short" min=${range.min} max=${range.max} placeholder=${placeholder ?? "–"}
      ?required=${name !== "limit"} .value=${String(value ?? "")} @change=${set}></label>`;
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
      checkbox(comparedName(name, text), chosen.includes(name), (isOn) => toggle(name, isOn)),
    )}${this.moreButton(setup, text)}</div>`;
  }
}
