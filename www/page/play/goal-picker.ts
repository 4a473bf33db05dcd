// <goal-picker>: a dialog with the goals that have names, and the way to one's own.
import { mdiPencilOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { boardPicture, icon } from "../../elements/picture.js";
import { GOALS, goalName } from "../../game/presets.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";

export interface GoalChoice {
  current: string;
  accept(goal: string): void;
  edit(): void;
}

export class GoalPicker extends DialogElement {
  private choice: GoalChoice | undefined;
  /** The last goal of the player's own stays on offer. */
  private custom: string[] = [];

  open(choice: GoalChoice): void {
    this.choice = choice;
    if (goalName(choice.current) === "custom") this.custom = [choice.current];
    this.isOpen = true;
  }

  private renderGoals({ current, accept, edit }: GoalChoice): TemplateResult {
    const text = playStrings[this.language];
    const closing = (action: () => void) => (): void => {
      this.close();
      action();
    };
    const goals = [...Object.values(GOALS), ...this.custom].map(
      (
        goal,
      ) => html`<button type="button" class="quiet" aria-current=${goal === current} @click=${closing(() => accept(goal))}>
        <span aria-hidden="true">${boardPicture(goal, "", { discs: true })}</span>${text.goals[goalName(goal)]}
      </button>`,
    );
    return html`<div class="gallery">${goals}</div>
      <button type="button" @click=${closing(edit)}>${icon(mdiPencilOutline)}${text.editGoal}</button>`;
  }

  protected override render(): unknown {
    const { choice } = this;
    return choice && this.renderDialog(playStrings[this.language].goal, () => this.renderGoals(choice));
  }
}

customElements.define("goal-picker", GoalPicker);
