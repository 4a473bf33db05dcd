// Presenter mode: the lab alone on the whole screen, worked by the keys that a clicker sends.
import type { ReactiveController, ReactiveControllerHost } from "lit";

export class Presenter implements ReactiveController {
  private isOn = false;

  constructor(
    host: ReactiveControllerHost,
    private readonly turn: (pages: number) => void,
    private readonly leave: () => void,
  ) {
    host.addController(this);
  }

  get active(): boolean {
    return this.isOn;
  }

  set active(isOn: boolean) {
    if (this.isOn && !isOn && document.fullscreenElement) void document.exitFullscreen();
    this.isOn = isOn;
    document.documentElement.classList.toggle("presenting", isOn);
  }

  /** Browsers allow this only on a click or a key, and some never. The window is then filled instead. */
  fillScreen(): void {
    if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  hostConnected(): void {
    document.addEventListener("keydown", this.onKey);
    document.addEventListener("fullscreenchange", this.onFullscreenChange);
  }

  hostDisconnected(): void {
    document.removeEventListener("keydown", this.onKey);
    document.removeEventListener("fullscreenchange", this.onFullscreenChange);
    this.active = false;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!this.isOn || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") this.leave();
    const pages = { PageDown: 1, PageUp: -1 }[event.key];
    if (!pages) return;
    event.preventDefault();
    this.turn(pages);
  };

  /** In full screen the browser keeps Escape for itself. */
  private readonly onFullscreenChange = (): void => {
    if (this.isOn && !document.fullscreenElement) this.leave();
  };
}
