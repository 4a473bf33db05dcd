// The Share dialog, which copies the game as a link, as a challenge link, or as text.
import { html, type TemplateResult } from "lit";
import { copyButton } from "../../elements/copy-button.js";
import type { Session } from "../../elements/puzzle/session.js";
import { isLocal } from "../../export/snippets.js";
import { playStrings } from "../../locales/play.js";
import { address, linkTo } from "../address.js";
import { challengeFields, linkFields } from "./game-link.js";
import type { DialogContent } from "./play-dialog.js";
import { transcript } from "./transcript.js";

export function shareDialog(session: Session): DialogContent {
  return (language) => {
    const text = playStrings[language];
    const link = (fields = linkFields(session.game)): string => linkTo({ ...fields, lang: address().lang });
    const option = (label: string, help: string, getText: () => string): TemplateResult =>
      html`${copyButton(label, getText, language)}<p class="muted">${help}</p>`;
    const body = html`<input readonly aria-label=${text.link} .value=${link()}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
      ${isLocal(location) ? html`<p class="note">${text.localLink}</p>` : ""}
      <div class="copy-options">
        ${option(text.copyLink, text.linkHelp, link)}
        ${option(text.copyChallenge, text.challengeHelp, () => link(challengeFields(session.game)))}
        ${option(text.copyMoves, text.movesHelp, () => transcript(session.game, session.wasted, language))}
      </div>`;
    return { title: text.share, body };
  };
}
