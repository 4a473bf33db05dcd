// <share-dialog>: a dialog to copy the game as a link, as a challenge link, or as text.
import { html, type TemplateResult } from "lit";
import type { Session } from "../../elements/puzzle/session.js";
import { isLocal } from "../../export/snippets.js";
import { playStrings } from "../../locales/play.js";
import { address, linkTo } from "../address.js";
import { DialogElement } from "../dialog.js";
import { challengeFields, linkFields } from "./game-link.js";
import { transcript } from "./transcript.js";

export class ShareDialog extends DialogElement {
  private session: Session | undefined;

  open(session: Session): void {
    this.session = session;
    this.isOpen = true;
  }

  private renderCopyOptions(session: Session): TemplateResult {
    const { language } = this;
    const text = playStrings[language];
    const link = (fields = linkFields(session.game)): string => linkTo({ ...fields, lang: address().lang });
    const copyOption = (label: string, help: string, getText: () => string): TemplateResult =>
      html`<copy-button .label=${label} .text=${getText}></copy-button><p class="muted">${help}</p>`;
    return html`<input readonly aria-label=${text.link} .value=${link()}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
      ${isLocal(location) ? html`<p class="note">${text.localLink}</p>` : ""}
      <div class="copy-options">
        ${copyOption(text.copyLink, text.linkHelp, link)}
        ${copyOption(text.copyChallenge, text.challengeHelp, () => link(challengeFields(session.game)))}
        ${copyOption(text.copyMoves, text.movesHelp, () => transcript(session.game, session.wasted, language))}
      </div>`;
  }

  protected override render(): unknown {
    const { session } = this;
    const title = playStrings[this.language].share;
    return session && this.renderDialog(title, () => this.renderCopyOptions(session));
  }
}

customElements.define("share-dialog", ShareDialog);
