// The pictures of a position and of its solution.

import { gifBlob } from "../../export/gif.js";
import { type Panel, pairScene, panelScene, stripScene } from "../../export/scenes.js";
import { drawOffstage } from "../../export/standalone.js";
import type { Fields } from "../../game/fragment.js";
import { newGame, withSolution } from "../../game/game.js";
import { gameFields } from "../../game/link.js";
import { describeAnnotations, describeBoard } from "../../locales/board.js";
import { embedStrings } from "../../locales/embed.js";
import type { Language } from "../../locales/language.js";
import { runTask } from "../../workers/engine.js";
import { markedIn, type Pointing, pointingFields } from "./pointing.js";
import { type Album, type Picture, still } from "./subject.js";

/** What the element would show at `board`: named marks and arrows only on the position where they were put. */
function panelAt(pointing: Pointing, board: string): Panel {
  const isOwn = board === pointing.board;
  const marked = isOwn || pointing.marks === "misplaced" ? markedIn({ ...pointing, board }) : [];
  return { board, marked, arrows: isOwn ? pointing.arrows : [] };
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** `fields` are further fields of the picture's link. */
export function positionAlbum(pointing: Pointing, withGoal: boolean, fields: Fields, language: Language): Album {
  const { board, goal } = pointing;
  const text = embedStrings[language];
  return {
    key: JSON.stringify([pointing, withGoal, language]),
    async *draw(): AsyncIterable<Picture> {
      const panel = panelAt(pointing, board);
      const alt = sentences(
        text.positionAlt(describeBoard(board, language)),
        describeAnnotations(panel, language),
        withGoal && text.goalAlt(describeBoard(goal, language)),
      );
      const scene = withGoal
        ? pairScene({ ...panel, caption: text.pictures.position }, { board: goal, caption: text.goalCaption }, alt)
        : panelScene(panel, alt);
      const link = { ...gameFields(newGame(board, goal)), ...fields, ...pointingFields(pointing) };
      yield still("position", alt, link, drawOffstage(scene));
    },
  };
}

export function solutionAlbum(pointing: Pointing, language: Language): Album {
  const { board, goal } = pointing;
  const text = embedStrings[language];
  return {
    key: JSON.stringify([pointing, language]),
    async *draw(signal): AsyncIterable<Picture> {
      const result = await runTask("solve", [board, { goal }], { signal });
      if (result.status !== "solved" || result.distance === 0) return;
      const { moves } = result;
      const link = { ...gameFields(withSolution(newGame(board, goal), moves)), ...pointingFields(pointing) };
      const alt = sentences(
        text.solutionAlt(moves.length, moves.map(({ from, to }) => `${from}-${to}`).join(", ")),
        describeAnnotations(panelAt(pointing, board), language),
      );
      const panels = (number: (count: number) => string): Panel[] => [
        ...moves.map((move, index) => ({
          ...panelAt(pointing, moves[index - 1]?.board ?? board),
          move,
          caption: `${number(index + 1)} ${move.from} → ${move.to}`,
        })),
        { board: goal, caption: text.goalCaption },
      ];
      const strip = panels((count) => `${count}.`);
      yield still("strip", alt, link, drawOffstage(stripScene(strip, alt)));
      // A reader may come upon the animation at any frame.
      const frames = panels((count) => `${count}/${moves.length}:`);
      yield { name: "animation", alt, link, files: { gif: await gifBlob(frames, signal) } };
    },
  };
}
