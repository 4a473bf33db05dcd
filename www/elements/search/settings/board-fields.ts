// The text boxes for entering a board and a goal.
import { mdiPencilOutline } from "@mdi/js";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { readBoard } from "../../../core/reading.js";
import { GOAL } from "../../../core/types.js";
import { describeError } from "../../../locales/errors.js";
import { type LabStrings, labStrings } from "../../../locales/lab.js";
import { heuristicStrings } from "../../../locales/lab-heuristic.js";
import type { Language } from "../../../locales/language.js";
import { button } from "../../button.js";
import { icon } from "../../picture.js";
import type { Pane, PlayBoard } from "../pane.js";
import { BOARDS, NO_SET, type Setup } from "./setup.js";

export class BoardFields {
  /** The text in the boxes, while they are open. */
  private draft: { board: string; goal: string } | undefined;
  private invalid: { field: "board" | "goal"; error: unknown } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly change: Pane["change"],
  ) {}

  get isOpen(): boolean {
    return this.draft !== undefined;
  }

  renderButton(setup: Setup, text: LabStrings): TemplateResult {
    return html`<button type="button" class="edit" aria-expanded=${this.isOpen} @click=${() => this.edit(this.draft ? undefined : setup)}>
      ${icon(mdiPencilOutline)}${text.board}</button>`;
  }

  renderBoxes(language: Language, playBoard: PlayBoard): unknown {
    const { draft, invalid } = this;
    if (!draft) return nothing;
    const text = labStrings[language];
    const box = (field: "board" | "goal"): TemplateResult => html`<label>${text[field]}
      <textarea rows="5" spellcheck="false" autocapitalize="off" aria-invalid=${invalid?.field === field}
        .value=${live(draft[field])} @input=${({ target }: Event) => {
          draft[field] = (target as HTMLTextAreaElement).value;
        }}></textarea></label>`;
    const presets = (Object.keys(BOARDS) as (keyof typeof BOARDS)[]).map((name) =>
      button(text.presets[name], () => this.apply({ board: BOARDS[name], goal: GOAL })),
    );
    return html`<div class="boards card row">
      ${box("board")}${box("goal")}
      <div class="advice stack">
        <p>${text.boardHelp}</p>
        <div class="row"><button type="button" class="primary" @click=${() => this.apply(draft)}>${text.apply}</button>${presets}
          ${playBoard ? button(heuristicStrings[language].playBoard, () => this.apply(draft, playBoard)) : nothing}</div>
        ${invalid ? html`<p class="error" role="alert">${text.inField(text[invalid.field], describeError(invalid.error, language))}</p>` : nothing}
      </div>
    </div>`;
  }

  private edit(setup: Setup | undefined): void {
    const rows = (board: string): string => board.replaceAll("/", "\n");
    this.draft = setup && { board: rows(setup.board), goal: rows(setup.goal) };
    this.invalid = undefined;
    this.host.requestUpdate();
  }

  /** The text goes into the attributes unchanged, so that the parser's notes on what it assumed are shown. */
  private apply(boards: { board: string; goal: string }, playBoard?: PlayBoard): void {
    for (const field of ["board", "goal"] as const) {
      try {
        readBoard(boards[field]);
      } catch (error) {
        this.invalid = { field, error };
        this.host.requestUpdate();
        return;
      }
    }
    this.change({ ...boards, ...NO_SET, counterexample: undefined }, ".edit");
    this.edit(undefined);
    playBoard?.(readBoard(boards.board).board, readBoard(boards.goal).board);
  }
}
