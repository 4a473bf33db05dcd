// Opens a check's counterexample in Watch or in the site's game, and returns to the check.

import type { CheckSpec } from "../../../core/lab-tasks.js";
import type { Overestimate } from "../../../generated/core.js";
import { SETTINGS, type Settings } from "../settings/setup.js";
import { type FailingSearch, failingSearch } from "./failing-search.js";

/** What the site adds to the element. */
export interface SiteActions {
  playBoard(board: string): void;
  /** Makes the browser's Back button return to what is shown now. */
  addHistoryEntry(): void;
}

export interface WatchedCounterexample extends FailingSearch {
  /** Returns to the check. */
  close(): void;
}

interface Lab {
  readonly settings: Settings;
  readonly site?: SiteActions | undefined;
}

export class Counterexamples {
  private last: (FailingSearch & { check: Settings }) | undefined;

  /** `focus` moves the focus once the lab has rendered, because the button that was pressed is gone by then. */
  constructor(
    private readonly lab: Lab,
    private readonly change: (settings: Settings) => void,
    private readonly focus: (selector: string) => void,
  ) {}

  get play(): SiteActions["playBoard"] | undefined {
    return this.lab.site?.playBoard;
  }

  /** Defined while the lab is on the board that `watch` opened. */
  get watched(): WatchedCounterexample | undefined {
    const [{ last }, { board, goal, check }] = [this, this.lab.settings];
    if (!last || check || board !== last.board || goal !== last.check.goal) return undefined;
    const close = (): void => {
      this.change({ check: "true" });
      this.focus(".watch-fail, .check .verdict button");
    };
    return { ...last, close };
  }

  watch(found: Overestimate, spec: CheckSpec): void {
    this.last = { ...failingSearch(found, spec), check: this.lab.settings };
    const { board, limit } = this.last;
    this.lab.site?.addHistoryEntry();
    this.change({ check: undefined, board, algorithm: "astar", limit: String(limit), step: "end" });
    this.focus(".return");
  }

  /** If `change` returns to the check, adds the settings that `watch` replaced. An edited heuristic is kept. */
  withRestoredSettings(change: Settings): Settings {
    const check = change.check && this.watched && this.last?.check;
    if (!check) return change;
    return Object.fromEntries(SETTINGS.filter((name) => name !== "heuristic").map((name) => [name, check[name]]));
  }
}
