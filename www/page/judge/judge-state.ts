// The judge view's state: sends the user's texts to the engine, and stores the results.
import { decode, ENOUGH_BYTES } from "../../core/decode.js";
import { LatestRequest } from "../../elements/latest-request.js";
import type { Format, Report, Review, TestKind } from "../../generated/core.js";
import { runTask } from "../../workers/engine.js";
import type { ChangeKind } from "./text-box.js";
import { type TextName, Texts } from "./texts.js";

/** How long typing must pause before the text is judged or compared. */
const DEBOUNCE_MILLISECONDS = 300;

export class JudgeState {
  readonly texts = new Texts();
  lastFormat: Format | undefined;

  report: Report | undefined;
  /** Undefined if there is nothing to compare. */
  review: Review | undefined;
  failure: { error: unknown } | { unreadable: string } | "cancelled" | undefined;
  progress: number | undefined;

  private readonly timers: Partial<Record<TextName, number>> = {};
  private shouldSelectError = false;
  private readonly judgeRequest: LatestRequest;
  private readonly reviewRequest: LatestRequest;

  constructor(
    private readonly onChange: () => void,
    selectError: () => void,
  ) {
    const onError = (error: unknown): void => {
      this.clearResults({ error });
      if (this.shouldSelectError) selectError();
    };
    // Keep the previous results during a short wait to avoid flicker. Clear them in a long one, as they are stale.
    const onRequestChange = (): void => {
      if (this.judgeRequest.isSlow) this.report = undefined;
      if (this.judgeRequest.isSlow || this.reviewRequest.isSlow) this.review = undefined;
      onChange();
    };
    this.judgeRequest = new LatestRequest(onRequestChange, onError);
    this.reviewRequest = new LatestRequest(onRequestChange, onError);
    // Save on leaving the page, in case a debounce timer is still pending.
    addEventListener("pagehide", () => this.texts.save());
    this.judge();
  }

  get isSlow(): boolean {
    return this.judgeRequest.isSlow;
  }

  setText(name: TextName, text: string, { isTyped, isWhole }: ChangeKind): void {
    clearTimeout(this.timers[name]);
    if (isWhole) this.texts.replace(name, text);
    else this.texts.edit(name, text);
    if (name === "input") this.judgeRequest.cancel();
    // Do not select an error while the user is typing, because the next key would overwrite the selection.
    const evaluate = (): void => (name === "input" ? this.judge(!isTyped) : this.compare());
    if (isTyped) this.timers[name] = window.setTimeout(evaluate, DEBOUNCE_MILLISECONDS);
    else evaluate();
    this.onChange();
  }

  async open(name: TextName, file: File): Promise<void> {
    const bytes = await file
      .slice(0, ENOUGH_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) this.setText(name, decode(new Uint8Array(bytes)), { isTyped: false, isWhole: true });
    else this.failure = { unreadable: file.name };
    this.onChange();
  }

  /** Sets the format. `undefined` means that it is detected from the input. */
  setFormat(format: Format | undefined): void {
    this.texts.chosen = format;
    this.judge();
  }

  restore(): void {
    this.texts.restore();
    this.judge();
  }

  compareAnyway(): void {
    this.texts.acceptOutput();
    this.compare();
  }

  makeTestInput(kind: TestKind, format: Format, seed: string | undefined): void {
    clearTimeout(this.timers.input);
    void this.judgeRequest.run(
      (signal) => runTask("testInput", [{ kind, format, seed }], { signal }),
      (input) => {
        this.texts.replace("input", input, { format, seed });
        this.judge();
      },
    );
  }

  judge(shouldSelectError = false): void {
    const { input, format } = this.texts;
    clearTimeout(this.timers.input);
    this.shouldSelectError = shouldSelectError;
    this.progress = undefined;
    if (input === "") {
      this.clearResults(undefined);
      return;
    }
    const onProgress = (fraction: number | undefined): void => {
      this.progress = fraction;
      this.onChange();
    };
    void this.judgeRequest.run(
      (signal) => runTask("report", [input, { format }], { signal, onProgress }),
      (report) => {
        [this.report, this.lastFormat, this.failure, this.review] = [report, report.format, undefined, undefined];
        this.compare();
      },
    );
    this.onChange();
  }

  cancel(): void {
    this.clearResults("cancelled");
  }

  /** Reviews the user's output. Every change to the texts leads here, so this also saves them. */
  private compare(): void {
    const { report, texts } = this;
    texts.save();
    this.reviewRequest.cancel();
    if (report && texts.yours !== "" && !texts.isStale) {
      void this.reviewRequest.run(
        (signal) => runTask("review", [[[report.boards, texts.yours]], { format: report.format }], { signal }),
        (review) => {
          this.review = review;
        },
      );
    } else this.review = undefined;
    this.onChange();
  }

  /** Cancels judging and clears the results, which no longer match the input. `failure` is the reason, if any. */
  private clearResults(failure: JudgeState["failure"]): void {
    this.judgeRequest.cancel();
    [this.report, this.failure] = [undefined, failure];
    this.compare();
  }
}
