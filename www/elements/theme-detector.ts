// Picks the light or dark theme from the page's text colour, or from --knights-text and --knights-background.
import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import type { Scheme } from "./page-context.js";

/** Text above this lightness counts as light. It is above #888, which light pages also use for text. */
const LIGHT_TEXT = 0.635;
/** The background lightness at which black text and white text have equal contrast. */
const EQUAL_CONTRAST = 0.565;
/** On a background between these lightnesses, neither theme's accent colours reach a contrast ratio of 4.5. */
const [DARK_ENOUGH, LIGHT_ENOUGH] = [0.345, 0.915];

/** Parses a computed CSS colour. Returns its lightness (the cube root of its luminance, 0 to 1) and its opacity. */
function parseColor(color: string): [lightness: number, opacity: number] {
  const [first = 0, second = 0, third = 0, opacity = 1] =
    color.match(/(?<=[ (])(-?\d[\d.e-]*|none)/g)?.map(Number) ?? [];
  if (color.startsWith("ok")) return [first, opacity];
  if (color.startsWith("l")) return [(first + 16) / 116, opacity];
  const linear = (channel: number): number => (Math.max(0, channel) / (color.startsWith("rgb") ? 255 : 1)) ** 2.2;
  return [Math.cbrt(0.21 * linear(first) + 0.72 * linear(second) + 0.07 * linear(third)), opacity];
}

// All elements share one observer, so all colours are read before any element renders and styles are computed once.
const detectors = new WeakMap<Element, ThemeDetector>();
let observer: ResizeObserver | undefined;

/**
 * Reads the computed colours of `.probe`, an empty element in the host (see base.css). A CSS transition on the probe
 * signals colour changes. A ResizeObserver covers the cases with no transition: first paint, and being shown again.
 */
export class ThemeDetector implements ReactiveController {
  isDark = false;
  isMidtone = false;

  private probe: Element | null = null;
  private requested: Scheme | "page" | undefined;

  /** `getTheme` returns the requested theme. The --knights-text and --knights-background variables override it. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly getTheme: () => Scheme | "page",
  ) {
    host.addController(this);
  }

  renderProbe(): TemplateResult {
    return html`<i class="probe ${this.requested}" @transitionend=${this}></i>`;
  }

  hostUpdate(): void {
    const requested = this.getTheme();
    if (requested === this.requested) return;
    this.requested = requested;
    this.isDark = requested === "dark";
    this.scheduleRead();
  }

  handleEvent(event: Event): void {
    event.stopPropagation();
    this.scheduleRead();
  }

  hostUpdated(): void {
    if (this.probe) return;
    this.probe = this.host.renderRoot.querySelector(".probe");
    this.scheduleRead();
  }

  hostConnected(): void {
    this.scheduleRead();
  }

  hostDisconnected(): void {
    if (this.probe) observer?.unobserve(this.probe);
  }

  /** Schedules a read before the next paint. Observing an element again always triggers the observer's callback. */
  private scheduleRead(): void {
    if (!this.probe || !this.host.isConnected) return;
    observer ??= new ResizeObserver((entries) => {
      for (const { target } of entries) detectors.get(target)?.read(getComputedStyle(target));
    });
    detectors.set(this.probe, this);
    observer.unobserve(this.probe);
    observer.observe(this.probe);
  }

  private read({ color, backgroundColor }: CSSStyleDeclaration): void {
    const [background, opacity] = parseColor(backgroundColor);
    const hasBackground = opacity > 0.8;
    const isDark = hasBackground ? background < EQUAL_CONTRAST : parseColor(color)[0] > LIGHT_TEXT;
    const isMidtone = hasBackground && background > DARK_ENOUGH && background < LIGHT_ENOUGH;
    if (isDark !== this.isDark || isMidtone !== this.isMidtone) this.host.requestUpdate();
    this.isDark = isDark;
    this.isMidtone = isMidtone;
  }
}
