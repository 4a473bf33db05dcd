// <puzzle-picker>: a dialog to generate a puzzle at an exact distance, or to pick a well-known board.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { thumbnail } from "../../elements/picture.js";
import { type Game, newGame } from "../../game/game.js";
import { isPuzzleDistance, LEVEL_NAMES, LEVELS, type Level, levelOf, MAX_DISTANCE } from "../../game/levels.js";
import { PRESETS } from "../../game/presets.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";
import { playerDistance, setPlayerDistance } from "./progress.js";

export interface PuzzlePickerOptions {
  /** Generates a puzzle at `distance`. The default seed is random. */
  generate(distance: number, seed?: string): void;
  startGame(game: Game): void;
}

export class PuzzlePicker extends DialogElement {
  static override properties: PropertyDeclarations = {
    distance: { state: true },
    seed: { state: true },
    showsError: { state: true },
  };

  private options: PuzzlePickerOptions | undefined;
  private distance = "";
  private seed = "";
  private showsError = false;
  /** Undefined until the player uses the checkbox. */
  private keepChoice: boolean | undefined;

  /** Whether the distance becomes the player's level. A lower one, or a class's seeded puzzle, does so only if asked. */
  private get keepsDistance(): boolean {
    return this.keepChoice ?? (!this.seed.trim() && Number(this.distance) > playerDistance());
  }

  open(options: PuzzlePickerOptions): void {
    this.options = options;
    this.setDistance(playerDistance());
    this.keepChoice = undefined;
    this.isOpen = true;
  }

  private setDistance(distance: number | string): void {
    this.distance = String(distance);
    this.showsError = false;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const distance = Number(this.distance);
    this.showsError = !isPuzzleDistance(distance);
    if (this.showsError) return;
    if (this.keepsDistance) setPlayerDistance(distance);
    this.close();
    this.options?.generate(distance, this.seed.trim() || undefined);
  }

  private renderForm(): TemplateResult {
    const text = playStrings[this.language];
    const inputValue = ({ target }: Event): string => (target as HTMLInputElement).value;
    const setSeed = (event: Event): void => {
      this.seed = inputValue(event);
    };
    const setKeepChoice = ({ target }: Event): void => {
      this.keepChoice = (target as HTMLInputElement).checked;
    };
    const level = levelOf(Number(this.distance));
    return html`<form class="puzzle-form" novalidate @submit=${this.submit}>
      <label>${text.level}<select @change=${(event: Event) => this.setDistance(LEVELS[inputValue(event) as Level].preset)}>
        ${LEVEL_NAMES.map((name) => html`<option value=${name} .selected=${live(name === level)}>${text.levels[name]}</option>`)}
      </select></label>
      <label>${text.distance}<input type="number" min="1" max=${MAX_DISTANCE} .value=${live(this.distance)}
        @input=${(event: Event) => this.setDistance(inputValue(event))} /></label>
      <label>${text.seed}<input placeholder=${text.anySeed} .value=${this.seed} @input=${setSeed} aria-describedby="seed-help"
        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" /></label>
      <p class="muted" id="seed-help">${text.seedHelp}</p>
      <p><label><input type="checkbox" .checked=${live(this.keepsDistance)} @change=${setKeepChoice} />${text.keepDistance}</label></p>
      ${this.showsError ? html`<p class="error" role="alert">${text.badDistance(MAX_DISTANCE)}</p>` : nothing}
      <button class="primary">${text.generate}</button>
    </form>`;
  }

  private renderPreset(name: keyof typeof PRESETS): TemplateResult {
    const { board, goal } = PRESETS[name];
    const pick = (): void => {
      this.close();
      this.options?.startGame(newGame(board, goal));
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
