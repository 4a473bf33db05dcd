// Chooses among the figures that a pane can draw.
import { nothing } from "lit";
import type { Pane } from "../pane.js";
import { segmented } from "../settings/fields.js";
import type { FigureName } from "../settings/setup.js";

/** The first of `figures` is shown unless `show` names another of them. */
export function figureChoice(figures: FigureName[], pane: Pane): { shown: FigureName; buttons: unknown } {
  const shown = figures.find((name) => name === pane.setup.show) ?? figures[0] ?? "tree";
  const choose = (show: FigureName): void => pane.change({ show });
  const hasChoice = figures.length > 1 && pane.shows("figures");
  return { shown, buttons: hasChoice ? segmented(figures, pane.text.figures, shown, choose) : nothing };
}
