// <knights-site> in an iframe of one board: the embed view and nothing else.
import { html, type TemplateResult } from "lit";
import { define } from "../../elements/base.js";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { address } from "../address.js";
import { PageRoot } from "../page-root.js";
import "./embed-view.js";
import { isPlainBoardIframe } from "./link.js";

class BoardPage extends PageRoot {
  protected override addressChanged(): void {
    if (isPlainBoardIframe(address())) return;
    // This link needs the site's script. Removing the view first stops it from trying to load the link.
    this.remove();
    location.reload();
  }

  protected override render(): TemplateResult {
    return html`<main data-view="embed"><embed-view></embed-view></main>`;
  }
}

define("knights-puzzle", KnightsPuzzle);
define("knights-site", BoardPage);
