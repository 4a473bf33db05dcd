// Wraps `history`. The page sets a target entry, which is written as soon as the browser allows.

interface Entry {
  /** Entries with the same id show the same thing. */
  id: number;
  /** Whether the entry was added for a dialog, so that Back closes it. It has the id of the entry before it. */
  isDialog: boolean;
}

interface Target {
  id: number;
  fragment: string;
  /** Saved as `history.state.data`, where it survives a reload. */
  data: unknown;
}

const RETRY_MILLISECONDS = 1000;

function currentEntry(): Entry {
  return { id: history.state?.id ?? Math.random(), isDialog: history.state?.isDialog ?? false };
}

export class BrowserHistory {
  /** The entry that the browser is on. */
  private actual = currentEntry();
  private target: Target = { id: this.actual.id, fragment: location.hash, data: undefined };
  private closeDialog: (() => void) | undefined;
  private timer: number | undefined;

  /** `onNavigate` is called on Back and Forward, with true, and on a link to this page, with false. */
  constructor(private readonly onNavigate: (isRevisit: boolean) => void) {
    addEventListener("popstate", () => this.onPopState());
  }

  get id(): number {
    return this.actual.id;
  }

  /** Rewrites the current entry if `target` has its id, and otherwise adds an entry. */
  set(target: Target): void {
    if (target.id !== this.target.id) this.closeDialog = undefined;
    this.target = target;
    this.write();
  }

  /** Makes Back call `close` and stay on the page, until the returned function is called. */
  interceptBack(close: () => void): () => void {
    this.closeDialog = close;
    this.write();
    return () => {
      if (this.closeDialog === close) this.closeDialog = undefined;
    };
  }

  private onPopState(): void {
    const left = this.actual;
    this.actual = currentEntry();
    if (this.actual.id !== left.id) {
      this.onNavigate(history.state !== null);
      return;
    }
    const wasDialogClosed = left.isDialog && !this.closeDialog;
    this.closeDialog?.();
    this.write();
    // Back only left the entry of a closed dialog, so it is repeated. Nothing waits for this call, which may be ignored.
    if (wasDialogClosed) history.back();
  }

  private write(): void {
    clearTimeout(this.timer);
    const { actual } = this;
    const { id, fragment, data } = this.target;
    const isDialog = id === actual.id && (actual.isDialog || this.closeDialog !== undefined);
    const state = { id, isDialog, data };
    // A dialog's entry is reused for the next entry, so there is at most one.
    const method = !actual.isDialog && (id !== actual.id || isDialog) ? "pushState" : "replaceState";
    const isWritten = (): boolean =>
      location.hash === fragment && JSON.stringify(history.state) === JSON.stringify(state);
    try {
      if (!isWritten()) history[method](state, "", location.href.replace(/#.*|$/, fragment));
    } catch {
      // Browsers rate-limit history calls: Safari and Firefox throw, Chromium ignores them. Either way, try again below.
    }
    if (isWritten()) this.actual = state;
    else if (location.protocol !== "about:") this.timer = window.setTimeout(() => this.write(), RETRY_MILLISECONDS);
  }
}
