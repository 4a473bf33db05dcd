// Defines the lessons. Each page has settings for the lab and a paragraph of text.
import { type SearchState, search } from "../../api/search.js";
import { attempt, PuzzleError } from "../../core/error.js";
import type { Feature } from "../../elements/search/pane.js";
import { readMethod } from "../../elements/search/settings/method.js";
import { BOARDS, readSetup, type Settings, searchSpecOf } from "../../elements/search/settings/setup.js";
import type { LessonStrings } from "../../locales/lessons.js";

export type LessonName = keyof LessonStrings["lessons"];

export interface Page {
  lesson: LessonName;
  /** The page number within the lesson, starting at 1. */
  number: number;
  /** The number of pages in the lesson. */
  count: number;
  paragraph: keyof LessonStrings["paragraphs"];
  settings: Settings;
  /** The optional parts of the lab that the page is about. Presenter mode shows no others. */
  features: Feature[];
}

type Part = [paragraph: Page["paragraph"], settings: Settings, features: Feature[], ...steps: (number | "end")[]];

const SIX = "10111/01011/*0111/00001/01000";
const TWELVE = "01011/11111/0011*/00010/00100";
const FIFTEEN = "01011/11*11/00110/01010/00100";
const TWENTY_SIX = "11100/0*000/00100/01110/11111";

/** For a page's board, the board that published links to that page have instead. */
export const FORMER_BOARDS: Record<string, string> = { [SIX]: "11111/0*111/00111/00000/00100" };

const small = (algorithm: string, rest: Settings = {}): Settings => ({ board: BOARDS.three, algorithm, ...rest });
const bfsWithoutDedupe = small("bfs", { dedupe: "false" });
const overestimating = small("ida", { heuristic: "differing", limit: "3" });
const weighted = "2 * misplaced";
const checking = (heuristic: string, limit?: string): Settings => ({
  board: BOARDS.sample,
  heuristic,
  check: "true",
  ...(limit && { limit }),
});
const sorting = { compare: "ida,ida.ordered" };
const greedy = { board: SIX, algorithm: "greedy" };
const contest = "ida.differing-minus-one";
const deepenings = `${contest}.allow-undo,${contest}.allow-undo.binary`;
const hashing = (hash: string): Settings => ({ board: TWELVE, algorithm: "bfs", hash, limit: "10" });
const bounds = (board: string, rest: Settings): Settings => ({ board, algorithm: "ida", show: "bounds", ...rest });
const twenty = (distance: string, compare: string): Settings => ({ count: "20", distance, limit: "15", compare });

/**
 * Each part becomes one page per listed step, so that a teacher can step through a search with Page Down alone.
 * Links contain page numbers, so a new page goes at the end of its lesson.
 */
const LESSONS: Record<LessonName, Part[]> = {
  seen: [
    ["puzzle", bfsWithoutDedupe, ["board"], 1],
    ["layers", bfsWithoutDedupe, ["code", "frontier"], 3, 8, 11],
    ["undo", bfsWithoutDedupe, [], 12, 32],
    ["remember", small("bfs"), [], 12, 32],
    ["shortest", small("bfs"), [], "end"],
    ["seenComparison", { board: BOARDS.sample, compare: "bfs.no-dedupe,bfs" }, ["expanded", "peakStored"]],
    ["goodHash", hashing("bkdr"), ["comparisons"], "end"],
    ["badHash", hashing("sum"), ["comparisons", "skip"], "end"],
    ["hashComparison", { board: BOARDS.sample, compare: "bfs.sum,bfs.decimal,bfs.bkdr" }, ["comparisons", "time"]],
  ],
  memory: [
    ["growth", { board: TWENTY_SIX, algorithm: "bfs", limit: "10" }, ["ends"], "end"],
    ["runsOut", { board: TWENTY_SIX, algorithm: "bfs" }, ["ends", "peakStored", "skip"], "end"],
    ["bothEnds", small("bidirectional"), [], 2, 9, 19],
    ["meet", small("bidirectional"), [], 26],
    ["bidirectionalHard", { board: TWENTY_SIX, algorithm: "bidirectional" }, ["ends", "peakStored"], "end"],
    ["bidirectionalComparison", { board: FIFTEEN, compare: "bfs,bidirectional" }, ["peakStored"]],
  ],
  deepening: [
    ["bound", small("iddfs"), ["code"], 2, 11],
    ["stack", small("iddfs"), ["frontier"], 17, 18, 40],
    ["firstBound", small("iddfs"), ["expanded"], 48, 61],
    ["deepeningComparison", { board: TWELVE, compare: "bfs,iddfs" }, ["expanded", "peakStored"]],
  ],
  estimate: [
    ["misplaced", small("ida"), ["board"], 1],
    ["cut", small("ida"), ["board", "code"], 3, 4, 12],
    ["fewer", small("ida"), ["expanded"], 21],
    ["astar", small("astar"), ["frontier"], 8, 19],
    ["estimateComparison", { board: TWELVE, compare: "iddfs,ida,astar,ida.patterns" }, ["expanded"]],
    ["update", small("ida"), ["board", "detail"], 18, 19],
  ],
  overestimate: [
    ["differing", overestimating, ["board"], 1, 4],
    ["tooHigh", overestimating, ["board"], 6],
    ["wrongVerdict", overestimating, [], "end"],
    ["repair", { ...overestimating, heuristic: "differing-minus-one" }, ["board"], 20, "end"],
    ["verdicts", { board: BOARDS.sample, limit: "7", compare: `ida.differing,${contest},ida` }, ["expanded"]],
  ],
  sorting: [
    ["unsorted", small("ida"), ["generated"], 21],
    ["sorted", small("ida", { ordered: "true" }), ["generated"], 19],
    ["sortingSolves", { board: FIFTEEN, ...sorting }, ["expanded", "comparisons", "time"]],
    ["sortingFails", { board: BOARDS.eighteen, limit: "17", ...sorting }, ["expanded", "comparisons", "time"]],
    ["undoAllowed", small("ida", { "allow-undo": "true" }), ["code"], 7],
    [
      "undoComparison",
      { board: BOARDS.eighteen, limit: "15", compare: `${contest}.allow-undo,${contest}` },
      ["expanded"],
    ],
    ["sortingSet", twenty("18", sorting.compare), ["expanded", "comparisons", "time"]],
  ],
  greedy: [
    ["greedy", greedy, ["ends", "frontier"], 11],
    ["greedyLong", greedy, ["ends", "expanded"], "end"],
    ["astarShortest", { board: SIX, algorithm: "astar" }, ["ends", "expanded"], "end"],
    ["astarCost", { board: TWELVE, algorithm: "astar" }, ["ends", "expanded"], "end"],
    ["weighted", { board: TWELVE, algorithm: "astar", heuristic: weighted }, ["ends", "expanded"], "end"],
    ["tradeOff", { board: BOARDS.eighteen, heuristic: weighted, compare: "astar,astar.own,greedy" }, ["expanded"]],
  ],
  admissible: [
    ["definitions", checking("differing", "8"), ["chart"]],
    ["sample", checking("floor(1.2 * misplaced)", "4"), ["chart"]],
    ["counterexample", checking("floor(1.2 * misplaced)", "12"), ["chart"]],
    ["inconsistent", checking("floor(1.1 * misplaced)"), ["consistent"]],
    ["proof", checking("misplaced"), ["chart", "consistent"]],
  ],
  bounds: [
    ["linearBounds", bounds(TWELVE, { limit: "15" }), ["ends"], "end"],
    ["binaryBounds", bounds(TWELVE, { limit: "15", deepening: "binary" }), ["ends"], "end"],
    ["binaryHolds", twenty("18", deepenings), ["expanded"]],
    ["binaryFails", twenty("12", deepenings), ["expanded"]],
  ],
  solver: [
    ["weakEstimate", bounds(BOARDS.eighteen, {}), ["ends"], "end"],
    ["patternTable", bounds(BOARDS.eighteen, { heuristic: "patterns", show: "patterns" }), ["board"], 1],
    ["patternMove", bounds(BOARDS.eighteen, { heuristic: "patterns", show: "patterns" }), ["board", "detail"], 3],
    ["strongEstimate", bounds(BOARDS.eighteen, { heuristic: "patterns" }), ["ends"], "end"],
    ["nearTable", { board: BOARDS.swap, compare: "solver", show: "table" }, ["expanded"]],
    ["realSolver", { count: "20", distance: "28", compare: "ida.patterns,solver" }, ["expanded", "time"]],
  ],
};

export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

/** Every page of every lesson, in teaching order. */
export const PAGES: Page[] = LESSON_NAMES.flatMap((lesson) =>
  LESSONS[lesson]
    .flatMap(([paragraph, settings, features, ...steps]) =>
      steps.length === 0
        ? [{ paragraph, settings, features }]
        : steps.map((step) => ({ paragraph, features, settings: { ...settings, step: String(step) } })),
    )
    .map((page, index, all) => ({ ...page, lesson, number: index + 1, count: all.length })),
);

/** Returns the lesson's page with this number, or its first page if there is no such page. */
export function findPage(lesson: string | undefined, number: string | undefined): Page | undefined {
  const pages = PAGES.filter((page) => page.lesson === lesson);
  return pages.find((page) => String(page.number) === number) ?? pages[0];
}

/** A page's text. If it quotes figures, the page's own searches are run to get them, so those must be short. */
export function paragraphOf({ paragraph, settings }: Page, { paragraphs }: LessonStrings): string {
  const text = paragraphs[paragraph];
  if (typeof text === "string") return text;
  const written = attempt(() => {
    const { setup } = readSetup(settings);
    const run = (method = setup.method): SearchState => {
      const { board, options } = searchSpecOf(setup, method);
      const running = search(board, options);
      running.run(Number.POSITIVE_INFINITY);
      return running.state;
    };
    const [first, second] = setup.compare?.map((name) => readMethod(name)) ?? [];
    return text(run(first), run(second));
  });
  // If the wasm cannot run, the lab says why.
  return written instanceof PuzzleError ? "" : written;
}
