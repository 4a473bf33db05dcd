// Presenter mode: shows only the lab, in full screen, controlled by the keys that a presentation remote sends.
import type { ReactiveController, ReactiveControllerHost } from "lit";

export class Presenter implements ReactiveController {
  private isOn = false;

  constructor(
    host: ReactiveControllerHost,
    private readonly turnPage: (offset: number) => void,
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

  /** Browsers allow full screen only after a click or key press, if at all. If it fails, the lab fills the window. */
  requestFullscreen(): void {
    if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  hostConnected(): void {
    // Captured, because keys pressed in one of the lab's fields do not bubble out of it.
    document.addEventListener("keydown", this.onKey, { capture: true });
    document.addEventListener("fullscreenchange", this.onFullscreenChange);
  }

  hostDisconnected(): void {
    document.removeEventListener("keydown", this.onKey, { capture: true });
    document.removeEventListener("fullscreenchange", this.onFullscreenChange);
    this.active = false;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!this.isOn || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") this.leave();
    const offset = { PageDown: 1, PageUp: -1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    this.turnPage(offset);
  };

  /** In full screen the browser handles Escape itself and sends no keydown, so exit when full screen ends. */
  private readonly onFullscreenChange = (): void => {
    if (this.isOn && !document.fullscreenElement) this.leave();
  };
}
