// Wraps `history`. The page sets a target entry, which is written as soon as the browser allows.
import type { Fields } from "../game/fragment.js";

export interface TabState {
  /** The game under the Play tab, kept even when another view changes the board. */
  play?: Fields;
  /** Help was used on that game's puzzle. */
  isAssisted?: boolean;
  /** The lab's settings before the presenter went into the lessons. Going back from the first lesson restores them. */
  presented?: Fields;
}

/** An entry's `history.state`. An open dialog has an entry of its own, with the same `step` as the entry before it. */
interface Entry {
  /** A random id. */
  step: number;
  isDialog: boolean;
  memo: TabState;
}

const RETRY_MILLISECONDS = 1000;

export class BrowserHistory {
  /** The entry that the browser is on. */
  private actual: Entry = { step: Math.random(), memo: {}, ...history.state, isDialog: false };
  private target: Omit<Entry, "isDialog"> & { fragment: string } = { ...this.actual, fragment: location.hash };
  private closeDialog: (() => void) | undefined;
  /** `history.back()` has been called to leave a dialog's entry, and nothing can be written until it is done. */
  private isLeaving = false;
  private timer: number | undefined;

  /** `onNavigate` is called on Back and Forward, with true, and on a link to this page, with false. */
  constructor(private readonly onNavigate: (isRevisit: boolean) => void) {
    addEventListener("popstate", () => this.onPopState(history.state));
  }

  get tabState(): TabState {
    return this.target.memo;
  }

  /** Rewrites the current entry. `change` is merged into the tab's state, so each view writes only its own keys. */
  replace(fragment: string, change: TabState = {}): void {
    this.target = { ...this.target, fragment, memo: { ...this.tabState, ...change } };
    this.write();
  }

  push(fragment: string): void {
    this.target.step = Math.random();
    this.replace(fragment);
  }

  interceptBack(close: () => void): () => void {
    this.closeDialog = close;
    this.write();
    return () => {
      if (this.closeDialog !== close) return;
      this.closeDialog = undefined;
      // Deferred, so that a `push` made as the dialog closes reuses the dialog's entry.
      this.writeAfter(0);
    };
  }

  private onPopState(entry: Entry | null): void {
    const wasLeaving = this.isLeaving;
    this.isLeaving = false;
    clearTimeout(this.timer);
    if (entry?.step === this.actual.step) {
      this.actual = entry;
      if (!wasLeaving) this.closeDialog?.();
      this.write();
      return;
    }
    this.actual = { step: Math.random(), memo: this.tabState, ...entry, isDialog: false };
    this.target = { ...this.actual, fragment: location.hash };
    this.onNavigate(entry !== null);
  }

  private writeAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.write(), milliseconds);
  }

  private write(): void {
    if (this.isLeaving) return;
    const { step, memo, fragment } = this.target;
    const entry: Entry = { step, isDialog: this.closeDialog !== undefined, memo };
    const needsNewEntry = step !== this.actual.step || entry.isDialog;
    if (this.actual.isDialog && !needsNewEntry) {
      this.isLeaving = true;
      history.back();
      return;
    }
    const isWritten = (): boolean =>
      location.hash === fragment && JSON.stringify(history.state) === JSON.stringify(entry);
    try {
      const method = needsNewEntry && !this.actual.isDialog ? "pushState" : "replaceState";
      if (!isWritten()) history[method](entry, "", location.href.replace(/#.*|$/, fragment));
    } catch {
      // Browsers rate-limit history calls: Safari and Firefox throw, Chromium ignores them. Either way, try again below.
    }
    if (isWritten()) this.actual = entry;
    else if (location.protocol !== "about:") this.writeAfter(RETRY_MILLISECONDS);
  }
}
