// <share-dialog>: a dialog to copy the game as a link, as a challenge link, or as text.
import { html, type TemplateResult } from "lit";
import type { Session } from "../../elements/puzzle/session.js";
import { isLocal } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { playStrings } from "../../locales/play.js";
import { address, linkTo } from "../address.js";
import { DialogElement } from "../dialog.js";
import { transcript } from "./transcript.js";

export class ShareDialog extends DialogElement {
  private shared: { session: Session; fields: Fields } | undefined;

  open(session: Session, linkFields: Fields): void {
    this.shared = { session, fields: linkFields };
    this.isOpen = true;
  }

  private renderCopyOptions(session: Session, fields: Fields): TemplateResult {
    const { language } = this;
    const text = playStrings[language];
    const link = (overrides?: Fields): string => linkTo({ ...fields, ...overrides, lang: address().lang });
    const challenge = { moves: undefined, at: undefined, solution: undefined, mode: "challenge" };
    const copyOption = (label: string, help: string, getText: () => string): TemplateResult =>
      html`<copy-button .label=${label} .text=${getText}></copy-button><p class="muted">${help}</p>`;
    return html`<input readonly aria-label=${text.link} .value=${link()}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
      ${isLocal(location) ? html`<p class="note">${text.localLink}</p>` : ""}
      <div class="copy-options">
        ${copyOption(text.copyLink, text.linkHelp, link)}
        ${copyOption(text.copyChallenge, text.challengeHelp, () => link(challenge))}
        ${copyOption(text.copyMoves, text.movesHelp, () => transcript(session.game, session.wasted, language))}
      </div>`;
  }

  protected override render(): unknown {
    const { shared } = this;
    const title = playStrings[this.language].share;
    return shared && this.renderDialog(title, () => this.renderCopyOptions(shared.session, shared.fields));
  }
}

customElements.define("share-dialog", ShareDialog);
