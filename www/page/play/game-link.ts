// Synchronizes a session with the URL, and stores the link fields that are not part of the game.
import type { Session } from "../../elements/puzzle/session.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import type { Game } from "../../game/game.js";
import { type FieldError, gameFields, readGame } from "../../game/link.js";
import type { Note } from "../../generated/core.js";
import { pushAddress, tabState, updateAddress } from "../address.js";

/** A puzzle's display options, its origin (judge case number or seed), and the notes from parsing it. */
export type PuzzleMetadata = Partial<Pick<Fields, "mode" | "marks" | "arrows" | "case" | "seed"> & { notes: Note[] }>;

export function readMetadata(fields: Fields, notes: Note[]): PuzzleMetadata {
  const { mode, marks, arrows, seed } = fields;
  const number = fields.case?.match(/^\d{1,9}$/)?.[0];
  return { mode: mode === "challenge" ? mode : undefined, marks, arrows, case: number, seed, notes };
}

export class GameLink {
  /** Keyed by start board, so that undoing back to an earlier puzzle restores its metadata. */
  private readonly metadataByStart = new Map<string, PuzzleMetadata>();
  private linkErrors: { game: Game; fieldErrors: FieldError[] } | undefined;

  constructor(private readonly session: Session) {}

  get metadata(): PuzzleMetadata {
    return this.metadataByStart.get(this.session.game.start) ?? {};
  }

  /** The link's invalid fields. Empty once the game has changed. */
  get fieldErrors(): FieldError[] {
    return this.linkErrors?.game === this.session.game ? this.linkErrors.fieldErrors : [];
  }

  get fields(): Fields {
    return this.fieldsOf(this.session.game);
  }

  load(fields: Fields): void {
    const { session } = this;
    const { game, notes, fieldErrors } = readGame(fields);
    // The game is reloaded only if it differs, so that returning from another view keeps the undo history.
    if (writeFragment(gameFields(game)) !== writeFragment(gameFields(session.game))) session.open(game);
    this.metadataByStart.set(game.start, readMetadata(fields, notes));
    // If wasm cannot run, <knights-puzzle> shows that error itself.
    const shownErrors = fieldErrors.filter(({ error }) => error.code !== "unavailable");
    this.linkErrors = { game: session.game, fieldErrors: shownErrors };

    const { play, isAssisted } = tabState();
    const { board, goal } = gameFields(game);
    if (isAssisted && play?.board === board && play?.goal === goal) session.markAssisted();
  }

  /** Changes the game, adding an undo entry and a browser history entry. Omit `metadata` to keep the puzzle's own. */
  push(game: Game, metadata?: PuzzleMetadata): void {
    if (metadata) this.metadataByStart.set(game.start, metadata);
    pushAddress(this.fieldsOf(game));
    this.session.change(game);
  }

  /** Writes the game to the URL. An invalid link is left there until the game changes, so that the user can fix it. */
  syncAddress(): void {
    if (this.fieldErrors.length > 0) return;
    const { fields } = this;
    updateAddress(fields, { play: fields, isAssisted: this.session.isAssisted });
  }

  private fieldsOf(game: Game): Fields {
    const { mode, marks, arrows, case: number, seed } = this.metadataByStart.get(game.start) ?? {};
    return { ...gameFields(game), mode, marks, arrows, case: number, seed };
  }
}
