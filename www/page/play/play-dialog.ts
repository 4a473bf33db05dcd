// <play-dialog>: the dialog for content that has no state of its own, such as a list to choose from.
import type { Language } from "../../locales/language.js";
import { DialogElement } from "../dialog.js";

/** Renders a dialog. `close` closes it. */
export type DialogContent = (language: Language, close: () => void) => { title: string; body: unknown };

export class PlayDialog extends DialogElement {
  private content: DialogContent | undefined;

  open(content: DialogContent): void {
    this.content = content;
    this.isOpen = true;
  }

  protected override render(): unknown {
    const content = this.isOpen ? this.content?.(this.language, () => this.close()) : undefined;
    return content && this.renderDialog(content.title, () => content.body);
  }
}

customElements.define("play-dialog", PlayDialog);
