// What the Embed dialog needs to know about the element that it embeds.
import { runTask } from "../../api/engine.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { gifBlob } from "../../export/gif.js";
import { type Panel, panelScene, stripScene } from "../../export/scenes.js";
import { type Drawing, drawOffstage, pngBlob, standalone, svgBlob } from "../../export/standalone.js";
import type { Fields } from "../../game/fragment.js";
import { type Game, isAtGoal, newGame, position } from "../../game/game.js";
import { gameFields } from "../../game/link.js";
import { describeBoard } from "../../locales/board.js";
import { embedStrings } from "../../locales/embed.js";
import type { Language } from "../../locales/language.js";

type Text = (typeof embedStrings)[Language];
export type Option = keyof Text["options"];
export type Choices = Partial<Record<keyof Text["choices"], Option>>;

export interface Picture {
  name: keyof Text["pictures"];
  alt: string;
  /** Its files by extension. The first is the one that the Markdown names. */
  files: Record<string, Blob>;
}

export interface Subject {
  tag: "knights-puzzle" | "knights-search";
  /** The options of each choice that is this element's own; the first is the default. */
  choices: Partial<Record<keyof Choices, Option[]>>;
  attributes(chosen: Choices): Fields;
  /** The fields that open it on the site, beside its attributes, and those that make the embed view show it. */
  siteFields: Fields;
  embedFields: Fields;
  frameHeight(chosen: Choices): number;
  pictures(chosen: Choices, language: Language, signal: AbortSignal): AsyncIterable<Picture>;
}

async function still(name: Picture["name"], alt: string, drawing: Drawing): Promise<Picture> {
  return { name, alt, files: { png: await pngBlob(drawing), svg: svgBlob(drawing) } };
}

async function* boardPictures(
  board: string,
  goal: string,
  language: Language,
  signal: AbortSignal,
): AsyncIterable<Picture> {
  const text = embedStrings[language];
  const described = text.positionAlt(describeBoard(board, language));
  yield still("position", described, drawOffstage(panelScene({ board }, described)));

  const result = await runTask("solve", [board, { goal }], { signal });
  if (result.status !== "solved" || result.distance === 0) return;
  const { moves } = result;
  const panels: Panel[] = moves.map((move, index) => ({
    board: moves[index - 1]?.board ?? board,
    move,
    caption: `${index + 1}. ${move.from} → ${move.to}`,
  }));
  panels.push({ board: goal, caption: text.goalCaption });
  const alt = text.solutionAlt(moves.length, moves.map(({ from, to }) => `${from}-${to}`).join(", "));
  yield still("strip", alt, drawOffstage(stripScene(panels, alt)));
  // A reader may come upon the animation at any frame.
  const frames = panels.map((panel, index) =>
    panel.move ? { ...panel, caption: `${index + 1}/${moves.length}: ${panel.move.from} → ${panel.move.to}` } : panel,
  );
  yield { name: "animation", alt, files: { gif: await gifBlob(frames, signal) } };
}

export function puzzleSubject(game: Game): Subject {
  const board = ({ from }: Choices): string => (from === "here" ? position(game) : game.start);
  const boards: Option[] =
    position(game) === game.start ? ["start"] : isAtGoal(game) ? ["start", "here"] : ["here", "start"];
  return {
    tag: "knights-puzzle",
    choices: { ...(game.moves.length > 0 && { from: [...boards, "game"] }), mode: ["play", "solution", "diagram"] },
    attributes: (chosen) => ({
      ...gameFields(chosen.from === "game" ? { ...game, solution: undefined } : newGame(board(chosen), game.goal)),
      mode: chosen.mode === "play" ? undefined : chosen.mode,
    }),
    siteFields: {},
    embedFields: {},
    frameHeight: ({ mode }) => (mode === "diagram" ? 380 : mode === "solution" ? 540 : 620),
    pictures: (chosen, language, signal) => boardPictures(board(chosen), game.goal, language, signal),
  };
}

export function searchSubject(lab: KnightsSearch): Subject {
  const { settings } = lab;
  return {
    tag: "knights-search",
    choices: { mode: ["figure", "full"] },
    attributes: ({ mode }) => ({ ...settings, mode: mode === "figure" ? mode : undefined }),
    siteFields: { view: "search" },
    embedFields: { element: "search" },
    frameHeight: ({ mode }) => (mode === "figure" ? 520 : 760) + (settings.compare === undefined ? 0 : 160),
    async *pictures(): AsyncIterable<Picture> {
      const name = settings.compare === undefined ? "tree" : "chart";
      const figure = lab.shadowRoot?.querySelector<SVGSVGElement>(`svg[data-figure="${name}"]`);
      // Before the first step there is no tree.
      if (!figure || (name === "tree" && !lab.settings.step)) return;
      yield still(name, figure.getAttribute("aria-label") ?? "", standalone(figure));
    },
  };
}
