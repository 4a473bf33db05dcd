// The Embed dialog's `EmbedSource` for <knights-puzzle>.
import { html } from "lit";
import { readPresentation } from "../../elements/puzzle/attributes.js";
import type { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { endsAtGoal, type Game, isAtGoal, newGame, position } from "../../game/game.js";
import { gameFields } from "../../game/link.js";
import { type AnnotatedBoard, readAnnotations, withAnnotations } from "./annotated-board.js";
import { positionPicture, solutionPictures } from "./board-pictures.js";
import { type Choices, chosenOption, type Option } from "./choices.js";
import "./annotation-editor.js";
import type { EmbedSource } from "./embed-source.js";

/** The author's marks and arrows for each position, kept in memory until the page is closed. */
const savedAnnotations = new Map<string, AnnotatedBoard>();

/** Whether the embed includes a solution. `mode` is undefined for pictures, which show a position and a solution. */
function includesSolution(mode: Option | undefined): boolean {
  return mode === "solution" || mode === undefined;
}

/** The options for the `from` choice, default first. A finished game defaults to its start. */
function fromOptions(game: Game, mode: Option | undefined): Option[] {
  const boards: Option[] =
    position(game) === game.start ? ["start"] : isAtGoal(game) ? ["start", "here"] : ["here", "start"];
  if (game.moves.length === 0 || mode === "challenge" || mode === "diagram") return boards;
  if (!includesSolution(mode) || !endsAtGoal(game)) return [...boards, "game"];
  // The screen lists a solution, so that is the default.
  return ["shown", ...boards, "game"];
}

/** The part of the game on screen that the author chose to embed. If it has no moves, its solution is the solver's. */
function chosenGame(game: Game, { from, mode }: Choices): Game {
  if (from === "game" && mode !== undefined) return { ...game, solution: undefined };
  const { goal, at, solution } = game;
  const first = from === "here" ? at : from === "shown" ? (solution ?? 0) : 0;
  const start = position(game, first);
  const isBoardOnly = from === "here" || from === "start";
  const isInSolution = includesSolution(mode) && solution !== undefined && first >= solution;
  if (isBoardOnly && !isInSolution) return newGame(start, goal);
  const moves = game.moves.slice(first);
  // With the cursor at the end no `at` is written, and solution mode then opens at the start.
  if (mode === "solution") return { start, goal, moves, at: moves.length };
  // The picture of a position is of the step on screen, unless that is the goal.
  return { start, goal, moves, at: isBoardOnly || isAtGoal(game) ? 0 : Math.max(0, at - first) };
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

  return {
    tag: "knights-puzzle",
    availableOptions(method) {
      if (method === "pictures")
        return { from: fromOptions(game, isChallenge ? "diagram" : undefined), goal: ["no", "yes"] };
      const mode = allModes.filter((one) => method !== "link" || one === "play" || one === "challenge");
      return { mode, from: fromOptions(game, chosenOption("knights-puzzle", "mode", mode)) };
    },
    describe(chosen) {
      const { mode = "diagram" } = chosen;
      const attributes = { ...gameFields(chosenGame(game, chosen)), mode: mode === "play" ? undefined : mode };
      return withAnnotations(attributes, annotationsAt(readAnnotations(attributes).board));
    },
    frameHeight: ({ mode }) => (mode === "diagram" ? 380 : mode === "solution" ? 540 : 620),
    preview(description, _method, onEdit) {
      const onChange = (annotated: AnnotatedBoard): void => {
        savedAnnotations.set(keyOf(annotated.board), annotated);
        onEdit();
      };
      return html`<annotation-editor class="stack" .description=${description} .onChange=${onChange}></annotation-editor>`;
    },
    async *pictures(description, chosen, language, signal) {
      yield await positionPicture(description, chosen.goal === "yes", isChallenge ? "challenge" : undefined, language);
      if (!isChallenge) yield* solutionPictures(description, annotationsAt, language, signal);
    },
  };
}
