// The judge view's state. Every action changes the texts, and the result is then computed again from them.
import { decode, ENOUGH_BYTES } from "../../core/decode.js";
import { LatestRequest } from "../../elements/latest-request.js";
import type { Format, Report, Review } from "../../generated/core.js";
import { runTask } from "../../workers/engine.js";
import { boardOf } from "./cases.js";
import type { ChangeKind } from "./text-box.js";
import { type TestOptions, type TextName, Texts } from "./texts.js";

/** How long typing must pause before the texts are judged. */
const DEBOUNCE_MILLISECONDS = 300;
/** The start of an output is enough to show its judge's wording. */
const DETECTED_OUTPUT_LENGTH = 10_000;

const EMPTY_FILE_ERRORS = { input: "emptyFile", yours: "emptyOutput" } as const;

export interface Judged {
  kind: "judged";
  report: Report;
  /** Undefined if there is no output to compare. */
  review: Review | undefined;
  /** The wrongly answered cases that may not be the user's boards, because the view added their empty square. */
  doubtful: number[];
}

export type Result =
  | Judged
  | { kind: "empty" | "cancelled" }
  | { kind: "working"; progress?: number | undefined }
  | { kind: "failed"; error: unknown }
  | { kind: "undecided"; formats: Format[] };

export class JudgeState {
  readonly texts = new Texts();
  /** Why the last file gave no text. */
  fileError: { kind: "unreadable" | "emptyFile" | "emptyOutput"; fileName: string } | undefined;

  private settled: Result = this.texts.current.input ? { kind: "working" } : { kind: "empty" };
  private progress: number | undefined;
  /** The last report, so that a change to the output does not judge the input again. */
  private cached: { input: string; report: Report } | undefined;
  private timer: number | undefined;
  /** Called if the pending request fails. */
  private afterError: (() => void) | undefined;
  private readonly request: LatestRequest;

  constructor(
    private readonly onChange: () => void,
    readonly selectError: () => void,
  ) {
    this.request = new LatestRequest(onChange, (error) => {
      this.settled = { kind: "failed", error };
      this.afterError?.();
    });
    addEventListener("pagehide", () => {
      if (this.timer !== undefined) this.texts.save();
    });
    this.judge();
  }

  /** The previous result stays during a short wait, to avoid flicker. */
  get result(): Result {
    return this.request.isSlow ? { kind: "working", progress: this.progress } : this.settled;
  }

  /** The selected format, or else the one that the input was generated in, or else the last one used. */
  get format(): Format | undefined {
    const { chosen, made } = this.texts.current;
    return chosen ?? made?.format ?? this.cached?.report.format;
  }

  /** Changes the texts with `action`, then saves and judges them. */
  change(action: (texts: Texts) => void, isTyped = false): void {
    this.stop();
    this.fileError = undefined;
    action(this.texts);
    const finish = (): void => {
      this.texts.save();
      this.judge();
    };
    if (isTyped) this.timer = window.setTimeout(finish, DEBOUNCE_MILLISECONDS);
    else finish();
    this.onChange();
  }

  setText(name: TextName, text: string, { isTyped, isWhole }: ChangeKind): void {
    this.change((texts) => (isWhole ? texts.replace(name, text) : texts.edit(name, text)), isTyped);
    // Do not select an error while the user is typing, because the next key would overwrite the selection.
    if (name === "input" && !isTyped) this.afterError = this.selectError;
  }

  async open(name: TextName, file: File): Promise<void> {
    const read = async (): Promise<string> => decode(new Uint8Array(await file.slice(0, ENOUGH_BYTES).arrayBuffer()));
    const text = await read().catch(() => undefined);
    if (text !== undefined) this.setText(name, text, { isTyped: false, isWhole: true });
    if (!text) this.fileError = { kind: text === "" ? EMPTY_FILE_ERRORS[name] : "unreadable", fileName: file.name };
    this.onChange();
  }

  /** Selects a format, or with `undefined` detects it. Unedited test input is generated again in that format. */
  setFormat(chosen: Format | undefined): void {
    const { made } = this.texts.current;
    if (chosen && made?.kind && !made.isEdited && made.format !== chosen) {
      this.makeTestInput({ kind: made.kind, format: chosen, seed: made.seed }, chosen);
    } else this.change((texts) => texts.update({ chosen }));
  }

  makeTestInput(options: TestOptions, chosen = this.texts.current.chosen): void {
    this.progress = undefined;
    const store = (input: string): void =>
      this.change((texts) => {
        texts.replace("input", input, options);
        texts.update({ chosen });
      });
    void this.request.run((signal) => runTask("testInput", [options], { signal }), store);
  }

  /** Inserts a space at each of these offsets in the input. */
  addSpaces(offsets: number[]): void {
    const { input } = this.texts.current;
    const padded = [0, ...offsets].map((start, index) => input.slice(start, offsets[index])).join(" ");
    this.change((texts) => {
      texts.earlier.unshift(texts.current);
      texts.update({ input: padded, isPadded: true });
    });
  }

  judge(): void {
    this.stop();
    void this.request.run(
      (signal) => this.evaluate(signal),
      (result) => {
        this.settled = result;
      },
    );
  }

  cancel(): void {
    this.stop();
    this.settled = { kind: "cancelled" };
    this.onChange();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.request.cancel();
    this.timer = this.progress = this.afterError = undefined;
  }

  private async evaluate(signal: AbortSignal): Promise<Result> {
    const { input, yours, chosen, made, isPadded } = this.texts.current;
    if (input === "") return { kind: "empty" };
    const output = this.texts.isStale ? "" : yours;
    const known = chosen ?? made?.format;
    const formats: [Format, ...Format[]] = known
      ? [known]
      : await runTask("formats", [input, output.slice(0, DETECTED_OUTPUT_LENGTH)], { signal });
    // Judge even if the format is undecided, so that an error in the input is reported before the question is asked.
    const report = await this.report(input, formats[0], signal);
    if (formats.length > 1) return { kind: "undecided", formats };
    if (output === "") return { kind: "judged", report, review: undefined, doubtful: [] };
    const review = await runTask("review", [[[report.boards, output]], { format: report.format }], { signal });
    const wrong = isPadded ? review.wrong : [];
    const doubtful = wrong.filter((number) => /\*(\/|$)/.test(boardOf(report, number)));
    return { kind: "judged", report, review, doubtful };
  }

  private async report(input: string, format: Format, signal: AbortSignal): Promise<Report> {
    const onProgress = (fraction: number | undefined): void => {
      this.progress = fraction;
      this.onChange();
    };
    if (this.cached?.input !== input || this.cached.report.format !== format) {
      this.cached = { input, report: await runTask("report", [input, { format }], { signal, onProgress }) };
    }
    return this.cached.report;
  }
}
