// The judge view's state: sends the user's texts to the engine, and stores the results.
import { decode, ENOUGH_BYTES } from "../../core/decode.js";
import { LatestRequest } from "../../elements/latest-request.js";
import type { Format, Report, Review } from "../../generated/core.js";
import { runTask } from "../../workers/engine.js";
import type { ChangeKind } from "./text-box.js";
import { type TestOptions, type TextName, Texts } from "./texts.js";

/** How long typing must pause before the text is judged or compared. */
const DEBOUNCE_MILLISECONDS = 300;

/** Why a file gave no text. */
export interface FileError {
  kind: "unreadable" | "emptyFile";
  fileName: string;
}

export class JudgeState {
  readonly texts = new Texts();
  lastFormat: Format | undefined;

  report: Report | undefined;
  /** Undefined if there is nothing to compare. */
  review: Review | undefined;
  failure: { error: unknown } | "cancelled" | undefined;
  readonly fileErrors: Partial<Record<TextName, FileError>> = {};
  progress: number | undefined;

  private readonly timers: Partial<Record<TextName, number>> = {};
  private shouldSelectError = false;
  /** Reading a file or generating test input, for each text. */
  private readonly loadRequests: Record<TextName, LatestRequest>;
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
      if (this.isSlow) this.report = undefined;
      if (this.isSlow || this.reviewRequest.isSlow) this.review = undefined;
      onChange();
    };
    const newRequest = (): LatestRequest => new LatestRequest(onRequestChange, onError);
    this.loadRequests = { input: newRequest(), yours: newRequest() };
    this.judgeRequest = newRequest();
    this.reviewRequest = newRequest();
    // Save on leaving the page, in case a debounce timer is still pending.
    addEventListener("pagehide", () => this.texts.save());
    this.judge();
  }

  get isSlow(): boolean {
    return this.loadRequests.input.isSlow || this.judgeRequest.isSlow;
  }

  setText(name: TextName, text: string, { isTyped, isWhole }: ChangeKind): void {
    this.cancelWorkOn(name);
    if (isWhole) this.texts.replace(name, text);
    else this.texts.edit(name, text);
    // Do not select an error while the user is typing, because the next key would overwrite the selection.
    const evaluate = (): void => (name === "input" ? this.judge(!isTyped) : this.compare());
    if (isTyped) this.timers[name] = window.setTimeout(evaluate, DEBOUNCE_MILLISECONDS);
    else evaluate();
    this.onChange();
  }

  open(name: TextName, file: File): void {
    const read = async (): Promise<string> => decode(new Uint8Array(await file.slice(0, ENOUGH_BYTES).arrayBuffer()));
    void this.loadRequests[name].run(
      () => read().catch(() => undefined),
      (text) => {
        if (text !== undefined) this.setText(name, text, { isTyped: false, isWhole: true });
        if (!text) this.fileErrors[name] = { kind: text === "" ? "emptyFile" : "unreadable", fileName: file.name };
      },
    );
  }

  /** Sets the format. `undefined` means that it is detected from the input. */
  setFormat(format: Format | undefined): void {
    this.texts.chosen = format;
    this.judge();
  }

  restore(): void {
    this.cancelWorkOn("input");
    this.cancelWorkOn("yours");
    this.texts.restore();
    this.judge();
  }

  compareAnyway(): void {
    this.texts.acceptOutput();
    this.compare();
  }

  makeTestInput(options: TestOptions): void {
    this.cancelWorkOn("input");
    this.generate(this.loadRequests.input, options, (text) => this.texts.replace("input", text, options));
  }

  judge(shouldSelectError = false): void {
    const { input, format } = this.texts;
    clearTimeout(this.timers.input);
    this.shouldSelectError = shouldSelectError;
    this.progress = undefined;
    this.reviewRequest.cancel();
    if (input === "") {
      this.clearResults(undefined);
      return;
    }
    // The replaced test input is not kept, because selecting its format again brings it back.
    const options = this.texts.optionsToRegenerate;
    if (options) {
      this.generate(this.judgeRequest, options, (text) => this.texts.setInput(text, options));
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
    this.cancelWorkOn("input");
    this.clearResults("cancelled");
  }

  /** Cancels everything that loads this text or depends on it. */
  private cancelWorkOn(name: TextName): void {
    clearTimeout(this.timers[name]);
    delete this.fileErrors[name];
    this.loadRequests[name].cancel();
    this.reviewRequest.cancel();
    if (name === "input") this.judgeRequest.cancel();
  }

  private generate(request: LatestRequest, options: TestOptions, store: (input: string) => void): void {
    this.progress = undefined;
    void request.run(
      (signal) => runTask("testInput", [options], { signal }),
      (input) => {
        store(input);
        this.judge();
      },
    );
  }

  /** Reviews the user's output. Every change to the texts leads here, so this also saves them. */
  private compare(): void {
    const { report, texts } = this;
    texts.save();
    this.reviewRequest.cancel();
    if (report && !this.judgeRequest.isPending && texts.yours !== "" && !texts.isStale) {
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
