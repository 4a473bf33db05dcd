// Runs one async request at a time. Starting a new request cancels the previous one.

/** The delay before a request counts as slow. A shorter one would make progress indicators flicker. */
const SLOW_AFTER_MILLISECONDS = 200;

export class LatestRequest {
  /** Whether the pending request has taken long enough to show a progress indicator. */
  isSlow = false;

  private current: AbortController | undefined;

  constructor(
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isPending(): boolean {
    return this.current !== undefined;
  }

  /** Cancels any pending request and starts this one. `onResult` is never called for a cancelled request. */
  async run<T>(request: (signal: AbortSignal) => Promise<T>, onResult: (result: T) => void): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    this.current = controller;
    const timer = setTimeout(() => {
      if (this.current !== controller) return;
      this.isSlow = true;
      this.onChange();
    }, SLOW_AFTER_MILLISECONDS);

    const settle = await request(controller.signal).then(
      (result) => () => onResult(result),
      (error: unknown) => () => this.onError(error),
    );
    clearTimeout(timer);
    if (this.current !== controller) return;
    this.cancel();
    settle();
    this.onChange();
  }

  cancel(): void {
    this.current?.abort();
    this.current = undefined;
    this.isSlow = false;
  }
}
