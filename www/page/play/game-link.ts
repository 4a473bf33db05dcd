// Synchronizes a session with the URL, and with the last game that the browser keeps.
import type { Session } from "../../elements/puzzle/session.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import type { Game } from "../../game/game.js";
import { type FieldError, gameFields, readGame } from "../../game/link.js";
import type { Note } from "../../generated/core.js";
import { lastGame, setLastGame } from "./progress.js";

/** The fields that name a game, all removed. */
export const NO_GAME: Fields = Object.fromEntries(
  ["board", "goal", "moves", "at", "solution", ...Object.keys(metadataFields())].map((name) => [name, undefined]),
);

/** Every field is listed, so that writing these to the URL removes the ones that the game does not have. */
function metadataFields({ mode, marks, arrows, seed, ...fields }: Fields = {}): Fields {
  const number = fields.case?.match(/^\d{1,9}$/)?.[0];
  return { mode: mode === "challenge" ? mode : undefined, marks, arrows, case: number, seed };
}

function linkFields(game: Game): Fields {
  return { ...gameFields(game), ...metadataFields(game.metadata?.fields) };
}

/** Adds a link's display options, captions and parsing notes to its game. */
export function withMetadata(game: Game, fields: Fields, notes: Note[] = []): Game {
  return { ...game, metadata: { fields: metadataFields(fields), notes } };
}

export class GameLink {
  private linkErrors: { game: Game; fieldErrors: FieldError[] } | undefined;
  /** The game as this tab last loaded or saved it. Only a change is saved, so viewing a link does not replace the last game. */
  private unchanged = "";

  constructor(
    private readonly session: Session,
    private readonly writeAddress: (fields: Fields) => void,
    private readonly pushAddress: (fields: Fields) => void,
  ) {}

  /** The link's invalid fields. Empty once the game has changed. */
  get fieldErrors(): FieldError[] {
    return this.linkErrors?.game === this.session.game ? this.linkErrors.fieldErrors : [];
  }

  get fields(): Fields {
    return linkFields(this.session.game);
  }

  /** Opens the game that the address names, or the last game played if it names none. */
  load(address: Fields): void {
    const { session } = this;
    const isLink = Object.keys(NO_GAME).some((name) => address[name] !== undefined);
    const fields = isLink ? address : lastGame();
    const { game: parsed, notes, fieldErrors } = readGame(fields);
    const game = withMetadata(parsed, fields, notes);
    // The game is reloaded only if it differs, so that returning from another view keeps the undo history.
    if (notes.length > 0 || writeFragment(linkFields(game)) !== writeFragment(this.fields)) session.open(game);
    // If wasm cannot run, <knights-puzzle> shows that error itself.
    const shownErrors = fieldErrors.filter(({ error }) => error.code !== "unavailable");
    this.linkErrors = { game: session.game, fieldErrors: shownErrors };

    const last = lastGame();
    const { board, goal } = gameFields(game);
    if (last.assisted && writeFragment({ board, goal }) === writeFragment({ board: last.board, goal: last.goal })) {
      session.markAssisted();
    }
    this.unchanged = this.serialize();
  }

  /** Changes the game, adding an undo entry and a browser history entry. */
  push(game: Game): void {
    this.pushAddress(linkFields(game));
    this.session.change(game);
  }

  /** Writes the game to the URL and to storage. An invalid link stays in the URL until the game changes, to be fixed. */
  save(): void {
    if (this.fieldErrors.length > 0) return;
    const { fields } = this;
    this.writeAddress(fields);
    const serialized = this.serialize();
    if (serialized !== this.unchanged) setLastGame(serialized);
    this.unchanged = serialized;
  }

  private serialize(): string {
    return writeFragment({ ...this.fields, assisted: this.session.isAssisted ? "1" : undefined });
  }
}
