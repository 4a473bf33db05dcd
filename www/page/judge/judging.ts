// What the engine has said about the judge view's texts.
import { decode, ENOUGH_BYTES } from "../../core/decode.js";
import { LatestRequest } from "../../elements/latest-request.js";
import type { Format, Report, Review, TestKind } from "../../generated/core.js";
import { runTask } from "../../workers/engine.js";
import type { Arrival } from "./text-box.js";
import { type Side, Texts } from "./texts.js";

/** The pause in typing after which a text is looked at. */
const PAUSE_MILLISECONDS = 300;

export class Judging {
  readonly texts = new Texts();
  /** The format of the last report. */
  guessed: Format | undefined;

  report: Report | undefined;
  /** Undefined if there is nothing to compare. */
  review: Review | undefined;
  failure: { error: unknown } | { unreadable: string } | "cancelled" | undefined;
  progress: number | undefined;

  private readonly timers: Partial<Record<Side, number>> = {};
  private selectsFault = false;
  private readonly judging: LatestRequest;
  private readonly reviewing: LatestRequest;

  constructor(
    private readonly changed: () => void,
    selectFault: () => void,
  ) {
    const failed = (error: unknown): void => {
      this.fail({ error });
      if (this.selectsFault) selectFault();
    };
    // The last answers stay through a short wait, so nothing flickers. In a long one they would mislead.
    const settle = (): void => {
      if (this.judging.isSlow) this.report = undefined;
      if (this.judging.isSlow || this.reviewing.isSlow) this.review = undefined;
      changed();
    };
    this.judging = new LatestRequest(settle, failed);
    this.reviewing = new LatestRequest(settle, failed);
    // The page may be left before the pause in typing.
    addEventListener("pagehide", () => this.texts.save());
    this.judge();
  }

  get isSlow(): boolean {
    return this.judging.isSlow;
  }

  take(side: Side, text: string, { isTyped, isWhole }: Arrival): void {
    clearTimeout(this.timers[side]);
    if (isWhole) this.texts.replace(side, text);
    else this.texts.edit(side, text);
    if (side === "input") this.judging.cancel();
    // A fault is not selected under a typist, whose next key would replace it.
    const look = (): void => (side === "input" ? this.judge(!isTyped) : this.compare());
    if (isTyped) this.timers[side] = window.setTimeout(look, PAUSE_MILLISECONDS);
    else look();
    this.changed();
  }

  async open(side: Side, file: File): Promise<void> {
    const bytes = await file
      .slice(0, ENOUGH_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) this.take(side, decode(new Uint8Array(bytes)), { isTyped: false, isWhole: true });
    else this.failure = { unreadable: file.name };
    this.changed();
  }

  /** With no format, the input decides. */
  choose(format: Format | undefined): void {
    this.texts.chosen = format;
    this.judge();
  }

  bringBack(): void {
    this.texts.bringBack();
    this.judge();
  }

  compareAnyway(): void {
    this.texts.acceptOutput();
    this.compare();
  }

  makeTestInput(kind: TestKind, format: Format, seed: string | undefined): void {
    clearTimeout(this.timers.input);
    void this.judging.ask(
      (signal) => runTask("testInput", [{ kind, format, seed }], { signal }),
      (input) => {
        this.texts.replace("input", input, { format, seed });
        this.judge();
      },
    );
  }

  judge(selectsFault = false): void {
    const { input, format } = this.texts;
    clearTimeout(this.timers.input);
    this.selectsFault = selectsFault;
    this.progress = undefined;
    if (input === "") {
      this.fail(undefined);
      return;
    }
    const onProgress = (share: number | undefined): void => {
      this.progress = share;
      this.changed();
    };
    void this.judging.ask(
      (signal) => runTask("report", [input, { format }], { signal, onProgress }),
      (report) => {
        [this.report, this.guessed, this.failure, this.review] = [report, report.format, undefined, undefined];
        this.compare();
      },
    );
    this.changed();
  }

  cancel(): void {
    this.fail("cancelled");
  }

  /** Every change to the texts ends here, so this is where they are saved. */
  private compare(): void {
    const { report, texts } = this;
    texts.save();
    this.reviewing.cancel();
    if (report && texts.yours !== "" && !texts.isStale) {
      void this.reviewing.ask(
        (signal) => runTask("review", [[[report.boards, texts.yours]], { format: report.format }], { signal }),
        (review) => {
          this.review = review;
        },
      );
    } else this.review = undefined;
    this.changed();
  }

  /** Drops the answers, which belong to another text. */
  private fail(failure: Judging["failure"]): void {
    this.judging.cancel();
    [this.report, this.failure] = [undefined, failure];
    this.compare();
  }
}
