// The base of a comparison and a check: work that keeps its results when it is stopped, and can be run again.
import { mdiRefresh, mdiStop } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { LabStrings } from "../../locales/lab.js";
import { button } from "../button.js";
import { icon } from "../picture.js";
import type { Redraw } from "./pane.js";
import { type Setup, writeSetup } from "./settings/setup.js";
import type { TaskScheduler } from "./task-scheduler.js";

export abstract class StoppableWork {
  private isStopped = false;

  constructor(
    protected setup: Setup,
    readonly scheduler: TaskScheduler,
    protected readonly redraw: Redraw,
  ) {}

  protected abstract get isDone(): boolean;
  /** The settings that the results depend on. */
  protected abstract inputsOf(setup: Setup): unknown;
  /** Does one slice of the remaining work. */
  protected abstract advance(): Promise<void>;
  protected abstract clearResults(): void;

  get progress(): "working" | "partial" | "done" {
    return this.isDone ? "done" : this.isStopped ? "partial" : "working";
  }

  matches(setup: Setup): boolean {
    return JSON.stringify(this.inputsOf(setup)) === JSON.stringify(this.inputsOf(this.setup));
  }

  /** Does the work that has no result yet. Work that was stopped continues only if a setting has changed. */
  open(setup: Setup): void {
    const isSame = JSON.stringify(writeSetup(setup)) === JSON.stringify(writeSetup(this.setup));
    this.setup = setup;
    this.setStopped(this.isStopped && isSame);
  }

  /** They are two buttons, so that pressing Stop twice, or just as the work ends, cannot discard the results. */
  renderButtons(text: LabStrings): TemplateResult {
    const isWorking = this.progress === "working";
    const runAgain = (): void => {
      this.clearResults();
      this.setStopped(false);
    };
    return html`<span class="run-buttons row">
      ${button([icon(mdiStop), text.stop], isWorking && (() => this.setStopped(true)))}
      ${button([icon(mdiRefresh), text.runAgain], !isWorking && runAgain)}
    </span>`;
  }

  private setStopped(isStopped: boolean): void {
    this.isStopped = isStopped;
    if (this.progress === "working") this.scheduler.start(() => this.run());
    else this.scheduler.close();
    this.redraw();
  }

  private async run(): Promise<void> {
    while (!this.isDone) await this.advance();
    this.scheduler.close();
    this.redraw();
  }
}
