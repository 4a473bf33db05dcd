// Keeps a session and the address in step, with what a link says of a puzzle besides its game.
import type { Session } from "../../elements/puzzle/session.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import type { Game } from "../../game/game.js";
import { type FieldError, gameFields, readGame } from "../../game/link.js";
import type { Note } from "../../generated/core.js";
import { pushAddress, tabState, updateAddress } from "../address.js";

/** How a puzzle was set, and where it came from. */
export type Setting = Partial<Pick<Fields, "mode" | "marks" | "arrows" | "case" | "seed"> & { notes: Note[] }>;

export function settingIn(fields: Fields, notes: Note[]): Setting {
  const { mode, marks, arrows, seed } = fields;
  const number = fields.case?.match(/^\d{1,9}$/)?.[0];
  return { mode: mode === "challenge" ? mode : undefined, marks, arrows, case: number, seed, notes };
}

export class GameLink {
  /** By start, so that each comes back when Undo does to its puzzle. */
  private readonly settings = new Map<string, Setting>();
  private damage: { game: Game; fieldErrors: FieldError[] } | undefined;

  constructor(private readonly session: Session) {}

  get setting(): Setting {
    return this.settings.get(this.session.game.start) ?? {};
  }

  /** What could not be read of the link, until the game changes. */
  get fieldErrors(): FieldError[] {
    return this.damage?.game === this.session.game ? this.damage.fieldErrors : [];
  }

  get fields(): Fields {
    return this.fieldsOf(this.session.game);
  }

  follow(fields: Fields): void {
    const { session } = this;
    const { game, notes, fieldErrors } = readGame(fields);
    // Coming back from another view to the same game keeps its undo history.
    if (writeFragment(gameFields(game)) !== writeFragment(gameFields(session.game))) session.open(game);
    this.settings.set(game.start, settingIn(fields, notes));
    // Where wasm cannot run, the board itself says so.
    this.damage = { game: session.game, fieldErrors: fieldErrors.filter(({ error }) => error.code !== "unavailable") };

    const { play, isAssisted } = tabState();
    const { board, goal } = gameFields(game);
    if (isAssisted && play?.board === board && play?.goal === goal) session.markAssisted();
  }

  /** Changes the game as a step that Undo and Back both take back. With no `setting`, a puzzle keeps the one it had. */
  step(game: Game, setting?: Setting): void {
    if (setting) this.settings.set(game.start, setting);
    pushAddress(this.fieldsOf(game));
    this.session.change(game);
  }

  /** A damaged link stays in the address bar, where it can be mended, until the game changes. */
  write(): void {
    if (this.fieldErrors.length > 0) return;
    const { fields } = this;
    updateAddress(fields, { play: fields, isAssisted: this.session.isAssisted });
  }

  private fieldsOf(game: Game): Fields {
    const { mode, marks, arrows, case: number, seed } = this.settings.get(game.start) ?? {};
    return { ...gameFields(game), mode, marks, arrows, case: number, seed };
  }
}
