// <knights-search>: the search lab. It parses its attributes into a `Setup` and shows one of three panes.
//
//   settings/           parsing and writing the attributes, and the form that edits them
//   watch/              the pane that steps through one search
//   compare/            the pane that times several searches
//   check/              the pane that checks a heuristic against true distances
//   drawing/            SVG helpers that the panes share
//   pane.ts             what each pane is given, and which of its parts can be left out
//   stoppable-work.ts   the base of a comparison and a check
//   lab-work.ts         creates and keeps the model behind each pane
//   task-scheduler.ts   runs a model's long work, in a worker from www/workers/lab-pool.ts
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type PropertyValues, unsafeCSS } from "lit";
import { describeNote } from "../../locales/errors.js";
import { labStrings } from "../../locales/lab.js";
import { describeLabError } from "../../locales/lab-heuristic.js";
import { KnightsElement } from "../base.js";
import { misnamedAttributes, ownText } from "../puzzle/attributes.js";
import { writeAttributes } from "../write-attributes.js";
import checkStyles from "./check/check.css?inline";
import { checkPane } from "./check/check-pane.js";
import { type FailingSearch, failingSearch } from "./check/failing-search.js";
import { HeuristicCheck } from "./check/heuristic-check.js";
import compareStyles from "./compare/compare.css?inline";
import { comparePane } from "./compare/compare-pane.js";
import { Comparison } from "./compare/comparison.js";
import { CanvasSize } from "./drawing/canvas-size.js";
import figureStyles from "./drawing/figure.css?inline";
import { LabWork } from "./lab-work.js";
import { type Feature, FIGURE_FEATURES, type Pane, type PlayBoard } from "./pane.js";
import searchStyles from "./search.css?inline";
import settingsStyles from "./settings/settings.css?inline";
import { SettingsForm } from "./settings/settings-form.js";
import {
  type ParsedSetup,
  readSetup,
  SETTINGS,
  type Settings,
  type Setup,
  searchSpecOf,
  viewOf,
  writeSetup,
} from "./settings/setup.js";
import { followCurrent } from "./watch/panning.js";
import { Player } from "./watch/player.js";
import traceStyles from "./watch/trace.css?inline";
import watchStyles from "./watch/watch.css?inline";
import { watchPane } from "./watch/watch-pane.js";

/** Each attribute with the name of its property. */
const INPUTS = ([...SETTINGS, "mode"] as const).map(
  (attribute) => [attribute, attribute === "allow-undo" ? "allowUndo" : attribute] as const,
);

const ENLARGED_TREE = 1.4;

export class KnightsSearch extends KnightsElement {
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(INPUTS.map(([attribute, property]) => [property, { attribute }])),
    // The user may have moved to another step, so setting the same value again counts as a change.
    step: { hasChanged: () => true },
    features: { attribute: false },
    isInLesson: { attribute: false },
  };
  static override styles: CSSResultGroup = [
    KnightsElement.styles,
    [searchStyles, settingsStyles, watchStyles, traceStyles, compareStyles, checkStyles, figureStyles].map(unsafeCSS),
  ];

  /** The board to search from. Default: the element's own text, or else the judges' 7-move sample. */
  board?: string;

  // The options of `search`. The default algorithm is IDA*, and the attribute for `allowUndo` is `allow-undo`.
  goal?: string;
  algorithm?: string;
  heuristic?: string;
  dedupe?: string | boolean;
  hash?: string;
  ordered?: string | boolean;
  allowUndo?: string | boolean;
  deepening?: string;
  limit?: string | number;

  /** The number of events to open at, or `end`. It does not change as the user steps; `settings` does. */
  step?: string | number;
  /** The figure: `tree`, `bounds`, `chains` or `patterns`; in a comparison, `costs` or `table`. */
  show?: string;
  /** The searches to compare instead of watching one, such as `bfs,ida.patterns,solver`. */
  compare?: string;
  /** The seconds that each compared search may take. Default: 5. */
  budget?: string | number;
  /** Compares on this many boards, generated from `distance` and `seed`. */
  count?: string | number;
  distance?: string | number;
  seed?: string | number;
  /** Shows the check of `heuristic` instead of a search. */
  check?: string | boolean;
  /** With `check`, an overestimated board. Shows A* failing because of it. */
  counterexample?: string;
  /** `lab` (the default) or `figure`. */
  mode?: string;
  /** @internal Limits the pane to these optional parts. A tree grows into the space that the others leave. */
  features?: Feature[] | undefined;
  /** @internal A lesson chooses the settings, so their form is hidden, and it has the primary button. */
  isInLesson?: boolean;
  /** @internal */
  onPlayBoard: PlayBoard;

  private parsed: ParsedSetup | undefined;
  private failing: FailingSearch | undefined;
  /** The attributes that have changed since they were last parsed. */
  private readonly unparsed = new Set<string>();
  private failure: unknown;
  private lastEventSettings = "";
  private isTraceOpen = false;
  private readonly work = new LabWork(this, (error) => this.fail(error));
  private readonly canvas = new CanvasSize(() => this.requestUpdate());
  private readonly form = new SettingsForm(this, (change, focus) => this.change(change, focus));

  /** The attributes that would reproduce what is shown, with the current step or the step being sought. */
  get settings(): Settings {
    if (this.failure && !this.parsed) return {};
    const { setup } = this.parsed ?? this.parse();
    return writeSetup({ ...setup, step: this.work.player?.step ?? setup.step });
  }

  /** @internal Whether the figure is still being computed, was stopped early, or is complete. */
  get progress(): "working" | "partial" | "done" {
    return this.work.current?.progress ?? "done";
  }

  /** @internal The figure that is shown, unless it is that of a search before its first step. */
  get figure(): SVGSVGElement | undefined {
    if (this.work.player?.scene.step === 0) return undefined;
    return this.renderRoot.querySelector<SVGSVGElement>("svg[data-figure]") ?? undefined;
  }

  /** Focuses Step, or the first button of a pane that has no steps. */
  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>(".step, .run-buttons button")?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    for (const name of [...INPUTS.map(([, property]) => property), "theme"])
      if (changed.has(name)) this.unparsed.add(name);
    // No search may start while the element is disconnected. Reconnecting causes another update.
    if (!this.isConnected) return;
    if (this.unparsed.size > 0 || !(this.parsed || this.failure)) this.applyAttributes(this.unparsed.has("step"));
    this.unparsed.clear();
  }

  protected override updated(): void {
    this.canvas.observe(this.renderRoot.querySelector(".canvas"));
    followCurrent(this.renderRoot.querySelector(".panned"), this.work.player?.scene.step);
    if (this.failure || !this.work.current || this.work.player?.isPaused === false) return;
    const { settings } = this;
    const written = JSON.stringify(settings);
    if (written === this.lastEventSettings) return;
    this.lastEventSettings = written;
    this.fire("knights-change", settings);
  }

  protected override renderContent(): unknown {
    if (!this.parsed) return this.failure ? this.renderFailure() : nothing;
    const { language } = this;
    const { setup, notes, invalid } = this.parsed;
    const [text, isFigure] = [labStrings[language], setup.mode === "figure"];
    const retry = html`<p><button type="button" @click=${() => this.change({})}>${invalid ? text.useDefaults : text.runAgain}</button></p>`;
    return html`<div class="stack">
      ${isFigure || this.isInLesson ? nothing : this.form.render(setup, this.examined ?? setup.board, language, this.onPlayBoard)}
      ${notes.map((note) => html`<p class="note">${describeNote(note, language)}</p>`)}
      ${this.failure ? [this.renderFailure(), isFigure ? nothing : retry] : this.renderPane(this.failing?.setup ?? setup)}
    </div>`;
  }

  /** The search's current board, or the check's counterexample. */
  private get examined(): string | undefined {
    const { current, player } = this.work;
    const report = current instanceof HeuristicCheck ? current.latest?.report : undefined;
    return (player?.scene.event ?? report?.overestimate ?? report?.inconsistency)?.board;
  }

  private renderFailure(): unknown {
    const [name, message] = [this.parsed?.invalid?.name, describeLabError(this.failure, this.language)];
    // The reader's messages do not say which attribute they are about.
    const isBoard = name === "board" || name === "goal" || name === "counterexample";
    return html`<p class="error" part="error" role="alert">${isBoard ? labStrings[this.language].inField(name, message) : message}</p>`;
  }

  private renderPane(setup: Setup): unknown {
    const features = setup.mode === "figure" ? FIGURE_FEATURES[viewOf(setup)] : this.features;
    const pane: Pane = {
      setup,
      language: this.language,
      text: labStrings[this.language],
      area: this.canvas.size,
      largestScale: this.features ? ENLARGED_TREE : 1,
      isStepPrimary: !this.isInLesson && !this.form.boards.isOpen,
      playBoard: this.onPlayBoard,
      trace: { isOpen: this.isTraceOpen, toggle: () => this.toggleTrace() },
      shows: (feature) => features?.includes(feature) ?? true,
      change: (change, focus) => this.change(change, focus),
    };
    const { current } = this.work;
    if (current instanceof Player) return watchPane(current, pane, this.failing?.path);
    if (current instanceof Comparison) return comparePane(current, pane);
    return current instanceof HeuristicCheck ? checkPane(current, pane) : nothing;
  }

  private async toggleTrace(): Promise<void> {
    this.isTraceOpen = !this.isTraceOpen;
    this.requestUpdate();
    (await this.findAfterUpdate(".trace"))?.scrollIntoView({ block: "nearest" });
  }

  private async findAfterUpdate(selector: string): Promise<HTMLElement | null> {
    await this.updateComplete;
    return this.renderRoot.querySelector(selector);
  }

  private parse(): ParsedSetup {
    const values = Object.fromEntries(INPUTS.map(([attribute, property]) => [attribute, this[property]]));
    return readSetup({ ...values, board: this.board ?? (ownText(this) || undefined), theme: this.theme });
  }

  private applyAttributes(isStepNew: boolean): void {
    this.failure = undefined;
    if (isStepNew) this.lastEventSettings = "";
    this.parsed = undefined;
    try {
      const [misnamed] = misnamedAttributes(this);
      if (misnamed) throw misnamed.error;
      this.parsed = this.parse();
      const { setup, invalid } = this.parsed;
      this.form.update(setup, invalid?.name === "heuristic" ? String(this.heuristic) : undefined);
      if (invalid) throw invalid.error;
      this.failing = failingSearch(setup);
      this.work.open(this.failing?.setup ?? setup, isStepNew);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.work.close();
    this.failure = error;
    this.requestUpdate();
    // Deferred, because changes that a listener makes during an update would be lost.
    queueMicrotask(() => this.fire("knights-error", error));
  }

  /** Writes the user's change into the attributes. Invalid values are replaced by the defaults that the form shows. */
  private async change(change: Settings, focus?: string): Promise<void> {
    const searchKey = (settings: Settings): string => {
      const { setup } = readSetup(settings);
      return JSON.stringify([searchSpecOf(setup, setup.method), setup.counterexample]);
    };
    const before = this.settings;
    // The step is reset when the search changes.
    const step = searchKey(before) === searchKey({ ...before, ...change }) ? before.step : undefined;
    const settings: Settings = { ...before, step, ...change };
    for (const [attribute, property] of INPUTS) {
      writeAttributes(this, { [attribute]: settings[attribute] });
      this[property] = settings[attribute];
    }
    this.theme = this.parsed?.setup.theme;
    if (focus) (await this.findAfterUpdate(focus))?.focus();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "knights-search": KnightsSearch;
  }
}
