import { html } from "lit";
import { SiteView } from "../view.js";

class PlayView extends SiteView {
  protected override follow(): void {}

  protected override render(): unknown {
    return html`<knights-puzzle></knights-puzzle>`;
  }
}

customElements.define("play-view", PlayView);
