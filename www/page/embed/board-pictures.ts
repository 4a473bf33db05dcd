// Builds the Embed dialog's pictures of a position and of its solution.

import { gifBlob } from "../../export/gif.js";
import { type Panel, scene } from "../../export/scenes.js";
import { imageFiles, renderOffscreen } from "../../export/standalone.js";
import type { Fields } from "../../game/fragment.js";
import { endsAtGoal, type Game, newGame, position, withSolution } from "../../game/game.js";
import { gameFields, readGame } from "../../game/link.js";
import { describeAnnotations, describeBoard } from "../../locales/board.js";
import { embedStrings } from "../../locales/embed.js";
import type { Language } from "../../locales/language.js";
import { runTask } from "../../workers/engine.js";
import { type AnnotatedBoard, markedIn, readAnnotations, withAnnotations } from "./annotated-board.js";
import type { Notice, Picture } from "./embed-source.js";

/** A link can hold thousands of moves, and the GIF has three frames for each. */
const MAX_PICTURED_MOVES = 100;

function panelOf(annotated: AnnotatedBoard): Panel {
  return { board: annotated.board, marked: markedIn(annotated), arrows: annotated.arrows };
}

function joinSentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** `linkMode` is the `mode` field of the picture's link. */
export async function positionPicture(
  description: Fields,
  withGoal: boolean,
  linkMode: string | undefined,
  language: Language,
): Promise<Picture> {
  const text = embedStrings[language];
  const annotated = readAnnotations(description);
  const { board, goal } = annotated;
  const panel = panelOf(annotated);
  const alt = joinSentences(
    text.positionAlt(describeBoard(board, language)),
    describeAnnotations(panel, language),
    withGoal && text.goalAlt(describeBoard(goal, language)),
  );
  const goalPanel = { board: goal, caption: text.goalCaption };
  const panels = withGoal ? [{ ...panel, caption: text.pictures.position }, goalPanel] : [panel];
  const link = withAnnotations({ ...gameFields(newGame(board, goal)), mode: linkMode }, annotated);
  return { name: "position", alt, link, files: await imageFiles(renderOffscreen(scene(panels, alt))) };
}

/** As in the element's solution mode, moves that reach the goal are kept; otherwise the solver goes on from the cursor. */
async function solved(game: Game, signal: AbortSignal): Promise<Game> {
  if (endsAtGoal(game)) return game;
  const result = await runTask("solve", [position(game), { goal: game.goal }], { signal });
  return withSolution(game, result.status === "solved" ? result.moves : []);
}

/** Each panel has the marks and arrows of its own position, from `annotationsAt`. */
export async function* solutionPictures(
  description: Fields,
  annotationsAt: (board: string) => AnnotatedBoard,
  language: Language,
  signal: AbortSignal,
): AsyncIterable<Picture | Notice> {
  const text = embedStrings[language];
  // "misplaced" applies to every position, so only the description turns it on or off.
  const isMisplaced = description.marks === "misplaced";
  const named = (board: string): AnnotatedBoard => {
    const annotated = annotationsAt(board);
    return annotated.marks === "misplaced" || isMisplaced ? { ...annotated, marks: [] } : annotated;
  };
  const annotate = (board: string): AnnotatedBoard => ({ ...named(board), ...(isMisplaced && { marks: "misplaced" }) });
  const game = await solved(readGame(description).game, signal);
  const { start, goal, moves } = game;
  if (moves.length === 0) return;
  if (moves.length > MAX_PICTURED_MOVES) return yield "long";
  const link = withAnnotations(gameFields({ ...game, at: 0, solution: 0 }), annotate(start));
  const alt = joinSentences(
    text.solutionAlt(moves.length, moves.map(({ from, to }) => `${from}-${to}`).join(", ")),
    describeAnnotations(panelOf(annotate(start)), language),
    ...moves.map(({ board }, index) => {
      const words = describeAnnotations(panelOf(named(board)), language);
      return words && text.afterMove(index + 1, words);
    }),
  );
  const panels = (formatNumber: (count: number) => string): Panel[] => [
    ...moves.map((move, index) => ({
      ...panelOf(annotate(position(game, index))),
      move,
      caption: `${formatNumber(index + 1)} ${move.from} → ${move.to}`,
    })),
    { ...panelOf(annotate(goal)), caption: text.goalCaption },
  ];
  const strip = panels((count) => `${count}.`);
  yield { name: "strip", alt, link, files: await imageFiles(renderOffscreen(scene(strip, alt, 0.4))) };
  // A reader may first see the animation at any frame, so each caption includes the total.
  const frames = panels((count) => `${count}/${moves.length}:`);
  yield { name: "animation", alt, link, files: { gif: await gifBlob(frames, signal) } };
}
