// The fields above the lab.
import { mdiPencilOutline } from "@mdi/js";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { readBoard } from "../../api/rules.js";
import { GOAL } from "../../api/types.js";
import { describeError } from "../../locales/errors.js";
import { type LabStrings, labStrings } from "../../locales/lab.js";
import type { Language } from "../../locales/language.js";
import { icon } from "../picture.js";
import { ALGORITHMS, DEEPENINGS, HEURISTICS, isDepthFirst, isInformed, readMethod, writeMethod } from "./method.js";
import { BOARDS, type Settings, type Setup } from "./setup.js";

const OFFERED = [
  ...["bfs", "bfs.no-dedupe", "bidirectional", "iddfs", "astar", "astar.patterns", "ida", "ida.ordered", "ida.binary"],
  ...["ida.differing-minus-one", "ida.differing", "ida.patterns"],
];
const BUDGETS = [1, 5, 30, 120];

function choice(
  label: string,
  options: [string, string][],
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const choose = ({ target }: Event): void => set((target as HTMLSelectElement).value);
  return html`<select aria-label=${label} title=${label} @change=${choose}>${options.map(
    ([option, name]) => html`<option value=${option} .selected=${live(option === value)}>${name}</option>`,
  )}</select>`;
}

function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  const toggle = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" .checked=${live(isOn)} @change=${toggle}>${label}</label>`;
}

export class SettingsForm {
  /** The text in the board and goal boxes, while they are open. */
  private draft: { board: string; goal: string } | undefined;
  private refusal: { field: "board" | "goal"; error: unknown } | undefined;
  /** The searches last compared, for when the comparison is opened again. */
  private entrants = "";

  constructor(
    private readonly host: ReactiveControllerHost & { renderRoot: ParentNode },
    private readonly change: (settings: Settings) => void,
  ) {}

  render(setup: Setup, language: Language): TemplateResult {
    const text = labStrings[language];
    const { compare, limit } = setup;
    if (compare?.length) this.entrants = compare.join();
    const setLimit = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.reportValidity()) this.change({ limit: field.value && String(field.valueAsNumber) });
    };
    return html`<div class="settings" part="settings">
      <div class="row">
        <span class="switch">
          <button type="button" aria-pressed=${!compare} @click=${() => compare && this.change({ compare: undefined })}>${text.watch}</button>
          <button type="button" aria-pressed=${Boolean(compare)} @click=${() => compare || this.change({ compare: this.entrants })}>${text.compare}</button>
        </span>
        <button type="button" class="edit" aria-expanded=${Boolean(this.draft)} @click=${() => this.edit(this.draft ? undefined : setup)}>
          ${icon(mdiPencilOutline)}${text.board}
        </button>
        ${compare ? this.budgetField(setup, text) : this.methodFields(setup, text)}
        <label>${text.limit}<input type="number" min="0" max="80" placeholder="–" .value=${String(limit ?? "")} @change=${setLimit}></label>
      </div>
      ${this.boardFields(language)}
      ${compare ? this.entrantFields(compare, setup, text) : nothing}
    </div>`;
  }

  private methodFields({ method }: Setup, text: LabStrings): unknown[] {
    const pick = <T extends string>(
      name: keyof Settings,
      label: string,
      values: readonly T[],
      names: Record<T, string>,
      value: T,
    ): TemplateResult =>
      choice(
        label,
        values.map((option) => [option, names[option]]),
        value,
        (chosen) => this.change({ [name]: chosen }),
      );
    const tick = (name: "dedupe" | "ordered"): TemplateResult =>
      checkbox(text[name], method[name], (isOn) => this.change({ [name]: String(isOn) }));
    return [
      pick("algorithm", text.algorithm, ALGORITHMS, text.algorithms, method.algorithm),
      isInformed(method) ? pick("heuristic", text.estimate, HEURISTICS, text.heuristics, method.heuristic) : nothing,
      isDepthFirst(method) ? pick("deepening", text.bound, DEEPENINGS, text.deepenings, method.deepening) : nothing,
      method.algorithm === "bfs" ? tick("dedupe") : nothing,
      method.algorithm === "ida" ? tick("ordered") : nothing,
    ];
  }

  private budgetField({ budget }: Setup, text: LabStrings): TemplateResult {
    const options = [...new Set([...BUDGETS, budget])].sort((a, b) => a - b);
    const named = options.map((seconds): [string, string] => [String(seconds), text.budgetOf(seconds)]);
    return choice(text.budget, named, String(budget), (chosen) => this.change({ budget: chosen }));
  }

  private entrantFields(chosen: string[], { method }: Setup, text: LabStrings): TemplateResult {
    const offered = [...new Set([...OFFERED, writeMethod(method), ...chosen])];
    const toggle = (name: string, isOn: boolean): void => {
      const names = offered.filter((other) => (other === name ? isOn : chosen.includes(other)));
      // An empty list would mean the usual five, so the last search stays.
      this.change({ compare: names.join() || name });
    };
    return html`<div class="entrants" role="group" aria-label=${text.entrants}>${offered.map((name) =>
      checkbox(text.method(readMethod(name)), chosen.includes(name), (isOn) => toggle(name, isOn)),
    )}</div>`;
  }

  private boardFields(language: Language): unknown {
    const { draft, refusal } = this;
    if (!draft) return nothing;
    const text = labStrings[language];
    const box = (field: "board" | "goal"): TemplateResult => html`<label>${text[field]}
      <textarea rows="5" spellcheck="false" autocapitalize="off" aria-invalid=${refusal?.field === field}
        .value=${live(draft[field])} @input=${({ target }: Event) => {
          draft[field] = (target as HTMLTextAreaElement).value;
        }}></textarea></label>`;
    const presets = (Object.keys(BOARDS) as (keyof typeof BOARDS)[]).map(
      (name) =>
        html`<button type="button" @click=${() => this.apply({ board: BOARDS[name], goal: GOAL })}>${text.presets[name]}</button>`,
    );
    return html`<div class="boards">
      ${box("board")}${box("goal")}
      <div class="advice">
        <p>${text.boardHelp}</p>
        <div class="row"><button type="button" class="primary" @click=${() => this.apply(draft)}>${text.apply}</button>${presets}</div>
        ${refusal ? html`<p class="error" role="alert">${text.inField(text[refusal.field], describeError(refusal.error, language))}</p>` : nothing}
      </div>
    </div>`;
  }

  private edit(setup: Setup | undefined): void {
    const rows = (board: string): string => board.replaceAll("/", "\n");
    this.draft = setup && { board: rows(setup.board), goal: rows(setup.goal) };
    this.refusal = undefined;
    this.host.requestUpdate();
  }

  /** The text goes into the attributes as it is, so that what the reader assumed is told. */
  private apply(boards: { board: string; goal: string }): void {
    for (const field of ["board", "goal"] as const) {
      try {
        readBoard(boards[field]);
      } catch (error) {
        this.refusal = { field, error };
        this.host.requestUpdate();
        return;
      }
    }
    this.change(boards);
    this.edit(undefined);
    this.host.renderRoot.querySelector<HTMLElement>(".edit")?.focus();
  }
}
