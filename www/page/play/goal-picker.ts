// <goal-picker>: a dialog that lists the named goals, with a button to edit a custom goal.
import { mdiPencilOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { boardPicture, icon } from "../../elements/picture.js";
import { GOALS, goalName } from "../../game/presets.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";

export interface GoalPickerOptions {
  current: string;
  accept(goal: string): void;
  edit(): void;
}

export class GoalPicker extends DialogElement {
  private options: GoalPickerOptions | undefined;
  /** The most recent custom goal, if any, which stays in the list. */
  private custom: string[] = [];

  open(options: GoalPickerOptions): void {
    this.options = options;
    if (goalName(options.current) === "custom") this.custom = [options.current];
    this.isOpen = true;
  }

  private renderGoals({ current, accept, edit }: GoalPickerOptions): TemplateResult {
    const text = playStrings[this.language];
    const closeThen = (action: () => void) => (): void => {
      this.close();
      action();
    };
    const goals = [...Object.values(GOALS), ...this.custom].map(
      (
        goal,
      ) => html`<button type="button" class="quiet" aria-current=${goal === current} @click=${closeThen(() => accept(goal))}>
        <span aria-hidden="true">${boardPicture(goal, "", { discs: true })}</span>${text.goals[goalName(goal)]}
      </button>`,
    );
    return html`<div class="gallery">${goals}</div>
      <button type="button" @click=${closeThen(edit)}>${icon(mdiPencilOutline)}${text.editGoal}</button>`;
  }

  protected override render(): unknown {
    const { options } = this;
    return options && this.renderDialog(playStrings[this.language].goal, () => this.renderGoals(options));
  }
}

customElements.define("goal-picker", GoalPicker);
