// <share-dialog>: the game as a link, as a challenge, or as text.
import { html, type TemplateResult } from "lit";
import type { Session } from "../../elements/puzzle/session.js";
import { isLocal } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { playStrings } from "../../locales/play.js";
import { address, linkTo } from "../address.js";
import { DialogElement } from "../dialog.js";
import { transcript } from "./transcript.js";

export class ShareDialog extends DialogElement {
  private subject: { session: Session; fields: Fields } | undefined;

  /** `fields` are those of the game's link. */
  open(session: Session, fields: Fields): void {
    this.subject = { session, fields };
    this.isOpen = true;
  }

  private renderWays(session: Session, fields: Fields): TemplateResult {
    const { language } = this;
    const text = playStrings[language];
    const link = (change?: Fields): string => linkTo({ ...fields, ...change, lang: address().lang });
    const challenge = { moves: undefined, at: undefined, solution: undefined, mode: "challenge" };
    const way = (label: string, help: string, write: () => string): TemplateResult =>
      html`<copy-button .label=${label} .text=${write}></copy-button><p class="muted">${help}</p>`;
    return html`<input readonly aria-label=${text.link} .value=${link()}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
      ${isLocal(location) ? html`<p class="note">${text.localLink}</p>` : ""}
      <div class="ways">
        ${way(text.copyLink, text.linkHelp, link)}
        ${way(text.copyChallenge, text.challengeHelp, () => link(challenge))}
        ${way(text.copyMoves, text.movesHelp, () => transcript(session.game, session.wasted, language))}
      </div>`;
  }

  protected override render(): unknown {
    const { subject } = this;
    const title = playStrings[this.language].share;
    return subject && this.renderDialog(title, () => this.renderWays(subject.session, subject.fields));
  }
}

customElements.define("share-dialog", ShareDialog);
