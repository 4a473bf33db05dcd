// Builds the Embed dialog's pictures of a position and of its solution.

import { gifBlob } from "../../export/gif.js";
import { type Panel, pairScene, panelScene, stripScene } from "../../export/scenes.js";
import { imageFiles, renderOffscreen } from "../../export/standalone.js";
import type { Fields } from "../../game/fragment.js";
import { newGame, withSolution } from "../../game/game.js";
import { gameFields } from "../../game/link.js";
import { describeAnnotations, describeBoard } from "../../locales/board.js";
import { embedStrings } from "../../locales/embed.js";
import type { Language } from "../../locales/language.js";
import { runTask } from "../../workers/engine.js";
import { type AnnotatedBoard, annotationFields, markedIn } from "./annotated-board.js";
import type { Picture, PictureSet } from "./embed-source.js";

/** The panel for `board`. As in the element, named marks and arrows appear only on the annotated position. */
function panelAt(annotated: AnnotatedBoard, board: string): Panel {
  const isAnnotatedPosition = board === annotated.board;
  const marked = isAnnotatedPosition || annotated.marks === "misplaced" ? markedIn({ ...annotated, board }) : [];
  return { board, marked, arrows: isAnnotatedPosition ? annotated.arrows : [] };
}

function joinSentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** `fields` are added to the picture's link. */
export function positionPictures(
  annotated: AnnotatedBoard,
  withGoal: boolean,
  fields: Fields,
  language: Language,
): PictureSet {
  const { board, goal } = annotated;
  const text = embedStrings[language];
  return {
    key: JSON.stringify([annotated, withGoal, language]),
    async *draw(): AsyncIterable<Picture> {
      const panel = panelAt(annotated, board);
      const alt = joinSentences(
        text.positionAlt(describeBoard(board, language)),
        describeAnnotations(panel, language),
        withGoal && text.goalAlt(describeBoard(goal, language)),
      );
      const scene = withGoal
        ? pairScene({ ...panel, caption: text.pictures.position }, { board: goal, caption: text.goalCaption }, alt)
        : panelScene(panel, alt);
      const link = { ...gameFields(newGame(board, goal)), ...fields, ...annotationFields(annotated) };
      yield { name: "position", alt, link, files: await imageFiles(renderOffscreen(scene)) };
    },
  };
}

export function solutionPictures(annotated: AnnotatedBoard, language: Language): PictureSet {
  const { board, goal } = annotated;
  const text = embedStrings[language];
  return {
    key: JSON.stringify([annotated, language]),
    async *draw(signal): AsyncIterable<Picture> {
      const result = await runTask("solve", [board, { goal }], { signal });
      if (result.status !== "solved" || result.distance === 0) return;
      const { moves } = result;
      const link = { ...gameFields(withSolution(newGame(board, goal), moves)), ...annotationFields(annotated) };
      const alt = joinSentences(
        text.solutionAlt(moves.length, moves.map(({ from, to }) => `${from}-${to}`).join(", ")),
        describeAnnotations(panelAt(annotated, board), language),
      );
      const panels = (formatNumber: (count: number) => string): Panel[] => [
        ...moves.map((move, index) => ({
          ...panelAt(annotated, moves[index - 1]?.board ?? board),
          move,
          caption: `${formatNumber(index + 1)} ${move.from} → ${move.to}`,
        })),
        { board: goal, caption: text.goalCaption },
      ];
      const strip = panels((count) => `${count}.`);
      yield { name: "strip", alt, link, files: await imageFiles(renderOffscreen(stripScene(strip, alt))) };
      // A reader may first see the animation at any frame, so each caption includes the total.
      const frames = panels((count) => `${count}/${moves.length}:`);
      yield { name: "animation", alt, link, files: { gif: await gifBlob(frames, signal) } };
    },
  };
}
