// Picks the light or dark theme, and keeps the accent readable, from the page's colours and its `--knights-…` variables.
import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { prefersDark, type Scheme } from "./page-context.js";

/** Text above this lightness counts as light. It is above #888, which light pages also use for text. */
const LIGHT_TEXT = 0.635;
/** The background lightness at which black text and white text have equal contrast. */
const EQUAL_CONTRAST = 0.565;
/** On a background between these lightnesses, neither theme's accent colours reach a contrast ratio of 4.5. */
const [DARK_ENOUGH, LIGHT_ENOUGH] = [0.345, 0.915];

/** Selects a correction in theme.css: `midtone` changes the accent colours, and `white` replaces a transparent background. */
type Background = "normal" | "midtone" | "white";

/** Parses a computed CSS colour. Returns its lightness (the cube root of its luminance, 0 to 1) and its opacity. */
function parseColor(color: string): [lightness: number, opacity: number] {
  const [first = 0, second = 0, third = 0, opacity = 1] =
    color.match(/(?<=[ (])(-?\d[\d.e-]*|none)/g)?.map(Number) ?? [];
  if (color.startsWith("ok")) return [first, opacity];
  if (color.startsWith("l")) return [(first + 16) / 116, opacity];
  const linear = (channel: number): number => (Math.max(0, channel) / (color.startsWith("rgb") ? 255 : 1)) ** 2.2;
  return [Math.cbrt(0.21 * linear(first) + 0.72 * linear(second) + 0.07 * linear(third)), opacity];
}

/** The contrast ratio of two lightnesses, as WCAG defines it. */
function contrast(first: number, second: number): number {
  const ratio = (first ** 3 + 0.05) / (second ** 3 + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/**
 * Words for theme.css about the page's --knights-accent: `dark` if text on it must be light, and `low-contrast` if it
 * cannot be read as text itself. If the page sets no background, the theme's surface colour stands for it.
 */
function describeAccent(style: CSSStyleDeclaration, scheme: Scheme): string {
  const [accent, isSet] = parseColor(style.outlineColor);
  const [own, opacity] = parseColor(style.backgroundColor);
  const background = opacity > 0.8 ? own : scheme === "dark" ? 0.28 : 0.95;
  const words = [accent < EQUAL_CONTRAST && "dark", contrast(accent, background) < 4.5 && "low-contrast"];
  return isSet ? words.filter(Boolean).join(" ") : "";
}

/** Whether the nearest background colour behind an element is dark. An image of unknown colour counts as light. */
function hasDarkBackdrop(element: Element): boolean {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot).host;
  if (!parent) return false;
  const { backgroundColor, backgroundImage } = getComputedStyle(parent);
  const [lightness, opacity] = parseColor(backgroundColor);
  return opacity > 0.5 ? lightness < DARK_ENOUGH : backgroundImage === "none" && hasDarkBackdrop(parent);
}

/** The detectors of connected elements, by probe. */
const detectors = new Map<Element, ThemeDetector>();
// All elements share one observer, so all colours are read before any element renders and styles are computed once.
let observer: ResizeObserver | undefined;

/** Backgrounds are not inherited, so no probe can signal that the page's has changed. This watches it for all of them. */
function watchPageBackground(): void {
  const roots = [...document.querySelectorAll("html, body")];
  const styles = roots.map((root) => getComputedStyle(root));
  const read = (): string => styles.map((style) => style.backgroundColor).join();
  let last = read();
  const check = (): void => {
    if (read() === last) return;
    last = read();
    for (const detector of detectors.values()) detector.scheduleRead();
  };
  for (const root of roots) new MutationObserver(check).observe(root, { attributes: true });
  addEventListener("transitionend", check);
  prefersDark?.addEventListener("change", check);
}

/**
 * Reads the computed colours of the probe, an empty element in the host (see base.css). A CSS transition on the probe
 * signals colour changes. A ResizeObserver covers the cases with no transition: first paint, and being shown again.
 */
export class ThemeDetector implements ReactiveController {
  scheme: Scheme = "light";
  background: Background = "normal";
  accent = "";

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
    return html`<i class="probe ${this.requested}"><i @transitionend=${this}></i></i>`;
  }

  hostUpdate(): void {
    const requested = this.getTheme();
    if (requested === this.requested) return;
    this.requested = requested;
    this.scheme = requested === "dark" ? "dark" : "light";
    this.scheduleRead();
  }

  handleEvent(event: Event): void {
    event.stopPropagation();
    this.scheduleRead();
  }

  hostUpdated(): void {
    if (this.probe) return;
    this.probe = this.host.renderRoot.querySelector(".probe > i");
    this.scheduleRead();
  }

  hostConnected(): void {
    this.scheduleRead();
  }

  hostDisconnected(): void {
    if (!this.probe) return;
    observer?.unobserve(this.probe);
    detectors.delete(this.probe);
  }

  /** Schedules a read before the next paint. Observing an element again always triggers the observer's callback. */
  scheduleRead(): void {
    if (!this.probe || !this.host.isConnected) return;
    if (!observer) watchPageBackground();
    observer ??= new ResizeObserver((entries) => {
      for (const { target } of entries) detectors.get(target)?.read(getComputedStyle(target));
    });
    detectors.set(this.probe, this);
    observer.unobserve(this.probe);
    observer.observe(this.probe);
  }

  private read(style: CSSStyleDeclaration): void {
    const before = [this.scheme, this.background, this.accent].join();
    [this.scheme, this.background] = this.chooseTheme(style);
    this.accent = describeAccent(style, this.scheme);
    if (before !== [this.scheme, this.background, this.accent].join()) this.host.requestUpdate();
  }

  private chooseTheme(style: CSSStyleDeclaration): [Scheme, Background] {
    const [background, opacity] = parseColor(style.backgroundColor);
    if (opacity > 0.8) {
      const isMidtone = background > DARK_ENOUGH && background < LIGHT_ENOUGH;
      return [background < EQUAL_CONTRAST ? "dark" : "light", isMidtone ? "midtone" : "normal"];
    }
    if (parseColor(style.color)[0] > LIGHT_TEXT) return ["dark", "normal"];
    // The author's dark text cannot be read on a page that a dark-mode tool has darkened.
    if (style.getPropertyValue("--knights-text"))
      return ["light", !opacity && hasDarkBackdrop(this.host) ? "white" : "normal"];
    // Some dark pages give light text only to their paragraphs and headings, so the element inherits dark text.
    return [this.requested === "page" && hasDarkBackdrop(this.host) ? "dark" : "light", "normal"];
  }
}
