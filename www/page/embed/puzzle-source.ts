// The Embed dialog's `EmbedSource` for <knights-puzzle>.
import { html } from "lit";
import { readPresentation } from "../../elements/puzzle/attributes.js";
import type { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import type { Fields } from "../../game/fragment.js";
import { type Game, isAtGoal, newGame, position } from "../../game/game.js";
import { gameFields } from "../../game/link.js";
import { type AnnotatedBoard, annotationFields } from "./annotated-board.js";
import { positionPictures, solutionPictures } from "./board-pictures.js";
import { type Choices, type Option, resolveChoice } from "./choices.js";
import "./annotation-editor.js";
import type { EmbedSource } from "./embed-source.js";

const FRAME_HEIGHTS: Partial<Record<Option, number>> = { diagram: 380, solution: 540 };
const PLAY_HEIGHT = 620;

/** The author's marks and arrows for each position, kept in memory until the page is closed. */
const savedAnnotations = new Map<string, AnnotatedBoard>();

/** The positions of a game that can be embedded, default first. A finished game defaults to its start. */
function boardOptions(game: Game): Option[] {
  return position(game) === game.start ? ["start"] : isAtGoal(game) ? ["start", "here"] : ["here", "start"];
}

/** The board to embed. `shown` in solution mode means the start of the displayed solution, not its current step. */
function boardFor(game: Game, { from, mode }: Choices): string {
  if (from === "shown" && mode === "solution") return position(game, game.solution);
  const option = from === "shown" ? boardOptions(game)[0] : from;
  return option === "here" ? position(game) : game.start;
}

/** The options for the `from` choice. `mode` is undefined for pictures, which include a position and a solution. */
function fromOptions(game: Game, mode: Option | undefined): Option[] {
  const showsSolution = game.solution !== undefined && (mode === "solution" || mode === undefined);
  const showsMoves = game.moves.length > 0 && (mode === "solution" || mode === "play");
  const options = boardOptions(game);
  if (showsSolution && position(game, game.solution) !== boardFor(game, { from: options[0] })) options.unshift("shown");
  return showsMoves ? [...options, "game"] : options;
}

/** The marks and arrows that the play view shows at `board`. */
function annotationsOnScreen(puzzle: KnightsPuzzle, board: string): AnnotatedBoard {
  const { game, showsMisplaced } = puzzle.session;
  const { marks, arrows } = readPresentation({ marks: puzzle.marks, arrows: puzzle.arrows });
  const isStart = board === game.start;
  const named = isStart && marks !== "misplaced" ? marks : [];
  const isMisplaced = showsMisplaced ?? marks === "misplaced";
  return { board, goal: game.goal, marks: isMisplaced ? "misplaced" : named, arrows: isStart ? arrows : [] };
}

export function puzzleSource(puzzle: KnightsPuzzle): EmbedSource {
  const { game } = puzzle.session;
  // A challenge must not reveal its solution, so the modes that would are not available.
  const isChallenge = puzzle.mode === "challenge";
  const allModes: Option[] = isChallenge ? ["challenge", "diagram"] : ["play", "challenge", "solution", "diagram"];

  // The key includes the element's marks and arrows, because another link to the same board may have different ones.
  const keyOf = (board: string): string => JSON.stringify([board, game.goal, puzzle.marks, puzzle.arrows]);
  const annotationsAt = (board: string): AnnotatedBoard =>
    savedAnnotations.get(keyOf(board)) ?? annotationsOnScreen(puzzle, board);
  const gameAttributes = (chosen: Choices): Fields => ({
    ...gameFields(
      chosen.from === "game" ? { ...game, solution: undefined } : newGame(boardFor(game, chosen), game.goal),
    ),
    mode: chosen.mode === "play" ? undefined : (chosen.mode ?? "diagram"),
  });

  return {
    tag: "knights-puzzle",
    availableOptions(method, preferences) {
      if (method === "pictures") return { from: fromOptions(game, undefined), goal: ["no", "yes"] };
      const mode = allModes.filter((one) => method !== "link" || one === "play" || one === "challenge");
      return { mode, from: fromOptions(game, resolveChoice(mode, preferences.mode)) };
    },
    attributes: (chosen) => ({ ...gameAttributes(chosen), ...annotationFields(annotationsAt(boardFor(game, chosen))) }),
    siteFields: {},
    embedFields: {},
    frameHeight: ({ mode }) => (mode && FRAME_HEIGHTS[mode]) ?? PLAY_HEIGHT,
    preview(chosen, appearance, onEdit): unknown {
      const onChange = (annotated: AnnotatedBoard): void => {
        savedAnnotations.set(keyOf(annotated.board), annotated);
        onEdit();
      };
      return html`<annotation-editor .fields=${{ ...gameAttributes(chosen), ...appearance }}
        .annotated=${annotationsAt(boardFor(game, chosen))} .onChange=${onChange}></annotation-editor>`;
    },
    pictureSets(chosen, language) {
      const shown = annotationsAt(boardFor(game, chosen));
      const linkFields = { mode: isChallenge ? "challenge" : undefined };
      const positionSet = positionPictures(shown, chosen.goal === "yes", linkFields, language);
      if (isChallenge) return [positionSet];
      const solutionStart = annotationsAt(boardFor(game, { ...chosen, mode: "solution" }));
      // "misplaced" applies to any position, so use it for the solution even if that starts from a different board.
      const marks = shown.marks === "misplaced" ? shown.marks : solutionStart.marks;
      return [positionSet, solutionPictures({ ...solutionStart, marks }, language)];
    },
  };
}
