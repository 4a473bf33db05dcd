// <puzzle-picker>: a dialog for a puzzle at an exact distance, or a well-known board.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { boardPicture } from "../../elements/picture.js";
import { type Game, newGame } from "../../game/game.js";
import { FARTHEST, isPuzzleDistance, LEVEL_NAMES, LEVELS, type Level, levelOf } from "../../game/levels.js";
import { PRESETS } from "../../game/presets.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";
import { playerDistance, setPlayerDistance } from "./progress.js";

export interface PuzzleChoice {
  /** With no seed, any puzzle that far. */
  make(distance: number, seed?: string): void;
  begin(game: Game): void;
}

export class PuzzlePicker extends DialogElement {
  static override properties: PropertyDeclarations = { distance: { state: true }, isRefused: { state: true } };

  private choice: PuzzleChoice | undefined;
  private distance = "";
  private seed = "";
  private isRefused = false;

  open(choice: PuzzleChoice): void {
    this.choice = choice;
    this.setDistance(playerDistance());
    this.isOpen = true;
  }

  private setDistance(distance: number | string): void {
    this.distance = String(distance);
    this.isRefused = false;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const distance = Number(this.distance);
    this.isRefused = !isPuzzleDistance(distance);
    if (this.isRefused) return;
    setPlayerDistance(distance);
    this.close();
    this.choice?.make(distance, this.seed.trim() || undefined);
  }

  private renderForm(): TemplateResult {
    const text = playStrings[this.language];
    const typed = ({ target }: Event): string => (target as HTMLInputElement).value;
    const setSeed = (event: Event): void => {
      this.seed = typed(event);
    };
    const level = levelOf(Number(this.distance));
    return html`<form class="puzzle-form" novalidate @submit=${this.submit}>
      <label>${text.level}<select @change=${(event: Event) => this.setDistance(LEVELS[typed(event) as Level].usual)}>
        ${LEVEL_NAMES.map((name) => html`<option value=${name} .selected=${live(name === level)}>${text.levels[name]}</option>`)}
      </select></label>
      <label>${text.distance}<input type="number" min="1" max=${FARTHEST} .value=${live(this.distance)}
        @input=${(event: Event) => this.setDistance(typed(event))} /></label>
      <label>${text.seed}<input placeholder=${text.anySeed} .value=${this.seed} @input=${setSeed}
        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" /></label>
      <p class="muted">${text.seedHelp}</p>
      ${this.isRefused ? html`<p class="error" role="alert">${text.badDistance(FARTHEST)}</p>` : nothing}
      <button class="primary">${text.make}</button>
    </form>`;
  }

  private renderPreset(name: keyof typeof PRESETS): TemplateResult {
    const { board, goal } = PRESETS[name];
    const pick = (): void => {
      this.close();
      this.choice?.begin(newGame(board, goal));
    };
    return html`<button type="button" class="quiet" @click=${pick}>
      <span aria-hidden="true">${boardPicture(board, "", { discs: true })}</span>${playStrings[this.language].preset[name]}
    </button>`;
  }

  protected override render(): unknown {
    const text = playStrings[this.language];
    const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => this.renderPreset(name));
    return this.renderDialog(
      text.puzzles,
      () => html`${this.renderForm()}
        <h3>${text.presets} <span class="muted">${text.presetsHelp}</span></h3>
        <div class="gallery">${presets}</div>`,
    );
  }
}

customElements.define("puzzle-picker", PuzzlePicker);
