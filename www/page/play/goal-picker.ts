// The Goal dialog, which lists the named goals, with a button to edit a custom goal.
import { mdiPencilOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { attempt, PuzzleError } from "../../core/error.js";
import { readBoard } from "../../core/reading.js";
import { icon, thumbnail } from "../../elements/picture.js";
import { GOALS, goalName } from "../../game/presets.js";
import { playStrings } from "../../locales/play.js";
import type { DialogContent } from "./play-dialog.js";
import { editedGoal } from "./progress.js";

export function goalDialog(current: string, accept: (goal: string) => void, edit: () => void): DialogContent {
  // The goal that the player last edited stays in the list, unless the stored text is damaged.
  const edited = attempt(() => readBoard(editedGoal() ?? current).board);
  const goals = new Set([...Object.values(GOALS), current, edited instanceof PuzzleError ? current : edited]);
  return (language, close) => {
    const text = playStrings[language];
    const closeThen = (action: () => void) => (): void => {
      close();
      action();
    };
    const renderGoal = (goal: string): TemplateResult =>
      html`<button type="button" class="quiet" aria-current=${goal === current} @click=${closeThen(() => accept(goal))}>
        ${thumbnail(goal)}${text.goals[goalName(goal)]}
      </button>`;
    const body = html`<div class="gallery">${[...goals].map(renderGoal)}</div>
      <button type="button" @click=${closeThen(edit)}>${icon(mdiPencilOutline)}${text.editGoal}</button>`;
    return { title: text.goal, body };
  };
}
