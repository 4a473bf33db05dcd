// <puzzle-picker>: a dialog to generate a puzzle at an exact distance, or to pick a well-known board.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { thumbnail } from "../../elements/picture.js";
import { newGame } from "../../game/game.js";
import { isPuzzleDistance, LEVEL_NAMES, LEVELS, type Level, levelOf, MAX_DISTANCE } from "../../game/levels.js";
import { PRESETS } from "../../game/presets.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";
import type { NewPuzzle } from "./new-puzzle.js";
import { playerDistance, setPlayerDistance } from "./progress.js";

interface FormValues {
  distance: string;
  seed: string;
  /** Undefined until the player uses the checkbox. */
  keep?: boolean;
  showsError?: boolean;
}

export class PuzzlePicker extends DialogElement {
  static override properties: PropertyDeclarations = { form: { state: true } };

  private newPuzzle: NewPuzzle | undefined;
  private form: FormValues = { distance: "", seed: "" };

  /** Whether the distance becomes the player's level. A lower one, or a class's seeded puzzle, does so only if asked. */
  private get keepsDistance(): boolean {
    return this.form.keep ?? (!this.form.seed.trim() && Number(this.form.distance) > playerDistance());
  }

  open(newPuzzle: NewPuzzle): void {
    this.newPuzzle = newPuzzle;
    this.form = { distance: String(playerDistance()), seed: this.form.seed };
    this.isOpen = true;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const distance = Number(this.form.distance);
    this.form = { ...this.form, showsError: !isPuzzleDistance(distance) };
    if (this.form.showsError) return;
    if (this.keepsDistance) setPlayerDistance(distance);
    this.close();
    this.newPuzzle?.generate(distance, this.form.seed.trim() || undefined);
  }

  private renderForm(): TemplateResult {
    const text = playStrings[this.language];
    const { distance, seed, showsError } = this.form;
    const update = (read: (input: HTMLInputElement) => Partial<FormValues>) => (event: Event) => {
      this.form = { ...this.form, showsError: false, ...read(event.target as HTMLInputElement) };
    };
    const level = levelOf(Number(distance));
    return html`<form class="puzzle-form" novalidate @submit=${this.submit}>
      <label class="stack">${text.level}<select @change=${update(({ value }) => ({ distance: `${LEVELS[value as Level].preset}` }))}>
        ${LEVEL_NAMES.map((name) => html`<option value=${name} .selected=${live(name === level)}>${text.levels[name]}</option>`)}
      </select></label>
      <label class="stack">${text.distance}<input type="number" min="1" max=${MAX_DISTANCE} .value=${live(distance)}
        @input=${update(({ value }) => ({ distance: value }))} /></label>
      <label class="stack">${text.seed}<input placeholder=${text.anySeed} .value=${seed} aria-describedby="seed-help"
        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false"
        @input=${update(({ value }) => ({ seed: value }))} /></label>
      <p class="muted" id="seed-help">${text.seedHelp}</p>
      <label><input type="checkbox" .checked=${live(this.keepsDistance)}
        @change=${update(({ checked }) => ({ keep: checked }))} />${text.keepDistance}</label>
      ${showsError ? html`<p class="error" role="alert">${text.badDistance(MAX_DISTANCE)}</p>` : nothing}
      <button class="primary">${text.generate}</button>
    </form>`;
  }

  private renderPreset(name: keyof typeof PRESETS): TemplateResult {
    const { board, goal } = PRESETS[name];
    const pick = (): void => {
      this.close();
      this.newPuzzle?.startGame(newGame(board, goal));
    };
    return html`<button type="button" class="quiet" @click=${pick}>
      ${thumbnail(board)}${playStrings[this.language].preset[name]}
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
