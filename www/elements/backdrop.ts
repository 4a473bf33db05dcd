// The theme that suits the colours that a page gives an element: its text, or --knights-text and --knights-background.
import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import type { Scheme } from "./page-context.js";

/** The lightness from which text counts as light: above #888, which light pages use too. */
const LIGHT_TEXT = 0.635;
/** The lightness of a background on which black and white stand out equally. */
const MIDDLE = 0.565;
/** Between these, a background leaves both themes' accents short of a contrast of 4.5. */
const [DARK_ENOUGH, LIGHT_ENOUGH] = [0.345, 0.915];

/** A computed colour's lightness from 0 to 1, as the cube root of its luminance, and its opacity. */
function measure(color: string): [lightness: number, opacity: number] {
  const [first = 0, second = 0, third = 0, opacity = 1] =
    color.match(/(?<=[ (])(-?\d[\d.e-]*|none)/g)?.map(Number) ?? [];
  if (color.startsWith("ok")) return [first, opacity];
  if (color.startsWith("l")) return [(first + 16) / 116, opacity];
  const linear = (channel: number): number => (Math.max(0, channel) / (color.startsWith("rgb") ? 255 : 1)) ** 2.2;
  return [Math.cbrt(0.21 * linear(first) + 0.72 * linear(second) + 0.07 * linear(third)), opacity];
}

// One observer for all, so that every colour is read before any element redraws, and the page is styled only once.
const backdrops = new WeakMap<Element, Backdrop>();
let observer: ResizeObserver | undefined;

/**
 * Reads the colours of a probe in its host (see base.css). A resize observer reports just before the probe is first
 * painted, and again when it has been hidden, which is when no transition tells of a change.
 */
export class Backdrop implements ReactiveController {
  isDark = false;
  isMidtone = false;

  private probe: Element | null = null;
  private asked: Scheme | "page" | undefined;

  /** `ask` gives the theme that holds unless the page's own colours say otherwise. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly ask: () => Scheme | "page",
  ) {
    host.addController(this);
  }

  renderProbe(): TemplateResult {
    return html`<i class="probe ${this.asked}" @transitionend=${this}></i>`;
  }

  hostUpdate(): void {
    const asked = this.ask();
    if (asked === this.asked) return;
    this.asked = asked;
    this.isDark = asked === "dark";
    this.watch();
  }

  handleEvent(event: Event): void {
    event.stopPropagation();
    this.watch();
  }

  hostUpdated(): void {
    if (this.probe) return;
    this.probe = this.host.renderRoot.querySelector(".probe");
    this.watch();
  }

  hostConnected(): void {
    this.watch();
  }

  hostDisconnected(): void {
    if (this.probe) observer?.unobserve(this.probe);
  }

  /** Has the colours read before the next paint: observing anew always brings a report. */
  private watch(): void {
    if (!this.probe || !this.host.isConnected) return;
    observer ??= new ResizeObserver((entries) => {
      for (const { target } of entries) backdrops.get(target)?.read(getComputedStyle(target));
    });
    backdrops.set(this.probe, this);
    observer.unobserve(this.probe);
    observer.observe(this.probe);
  }

  private read({ color, backgroundColor }: CSSStyleDeclaration): void {
    const [background, opacity] = measure(backgroundColor);
    const isOwn = opacity > 0.8;
    const isDark = isOwn ? background < MIDDLE : measure(color)[0] > LIGHT_TEXT;
    const isMidtone = isOwn && background > DARK_ENOUGH && background < LIGHT_ENOUGH;
    if (isDark !== this.isDark || isMidtone !== this.isMidtone) this.host.requestUpdate();
    this.isDark = isDark;
    this.isMidtone = isMidtone;
  }
}
