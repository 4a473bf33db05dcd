// Defines the lessons. Each page has settings for the lab and a paragraph of text.
import { BOARDS, type Settings } from "../../elements/search/settings/setup.js";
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
}

type Part = [paragraph: Page["paragraph"], settings: Settings, ...steps: (number | "end")[]];

const FOUR = "11111/0*111/00111/00000/00100";
const TWELVE = "01011/11111/0011*/00010/00100";
const FIFTEEN = "01011/11*11/00110/01010/00100";
const TWENTY_SIX = "11100/0*000/00100/01110/11111";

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

/** Each part becomes one page per listed step, so that a teacher can step through a search with Page Down alone. */
const LESSONS: Record<LessonName, Part[]> = {
  seen: [
    ["puzzle", bfsWithoutDedupe, 1],
    ["layers", bfsWithoutDedupe, 3, 8, 11],
    ["undo", bfsWithoutDedupe, 12, 32],
    ["remember", small("bfs"), 12, 32],
    ["shortest", small("bfs"), "end"],
    ["seenComparison", { board: BOARDS.sample, compare: "bfs.no-dedupe,bfs" }],
  ],
  memory: [
    ["growth", { board: TWENTY_SIX, algorithm: "bfs", limit: "10" }, "end"],
    ["runsOut", { board: TWENTY_SIX, algorithm: "bfs" }, "end"],
    ["bothEnds", small("bidirectional"), 2, 9, 19],
    ["meet", small("bidirectional"), 26],
    ["bidirectionalHard", { board: TWENTY_SIX, algorithm: "bidirectional" }, "end"],
    ["bidirectionalComparison", { board: FIFTEEN, compare: "bfs,bidirectional" }],
  ],
  deepening: [
    ["bound", small("iddfs"), 2, 11],
    ["stack", small("iddfs"), 17, 18, 40],
    ["firstBound", small("iddfs"), 48, 61],
    ["deepeningComparison", { board: TWELVE, compare: "bfs,iddfs" }],
  ],
  estimate: [
    ["misplaced", small("ida"), 1],
    ["cut", small("ida"), 3, 4, 12],
    ["fewer", small("ida"), 21],
    ["astar", small("astar"), 8, 19],
    ["estimateComparison", { board: TWELVE, compare: "iddfs,ida,astar,ida.patterns" }],
  ],
  overestimate: [
    ["differing", overestimating, 1, 4],
    ["tooHigh", overestimating, 6],
    ["wrongVerdict", overestimating, "end"],
    ["repair", { ...overestimating, heuristic: "differing-minus-one" }, 20, "end"],
    ["verdicts", { board: BOARDS.sample, limit: "7", compare: "ida.differing,ida.differing-minus-one,ida" }],
  ],
  sorting: [
    ["unsorted", small("ida"), 21],
    ["sorted", small("ida", { ordered: "true" }), 19],
    ["sortingSolves", { board: FIFTEEN, ...sorting }],
    ["sortingFails", { board: BOARDS.eighteen, limit: "17", ...sorting }],
  ],
  greedy: [
    ["greedy", { board: FOUR, algorithm: "greedy" }, 11],
    ["greedyLong", { board: FOUR, algorithm: "greedy" }, "end"],
    ["astarShortest", { board: FOUR, algorithm: "astar" }, "end"],
    ["astarCost", { board: TWELVE, algorithm: "astar" }, "end"],
    ["weighted", { board: TWELVE, algorithm: "astar", heuristic: weighted }, "end"],
    ["tradeOff", { board: BOARDS.eighteen, heuristic: weighted, compare: "astar,astar.own,greedy" }],
  ],
  admissible: [
    ["definitions", checking("differing", "8")],
    ["sample", checking("floor(1.2 * misplaced)", "4")],
    ["counterexample", checking("floor(1.2 * misplaced)", "12")],
    ["inconsistent", checking("floor(1.1 * misplaced)", "12")],
    ["proof", checking("misplaced")],
  ],
};

export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

/** Every page of every lesson, in teaching order. */
export const PAGES: Page[] = LESSON_NAMES.flatMap((lesson) =>
  LESSONS[lesson]
    .flatMap(([paragraph, settings, ...steps]) =>
      steps.length === 0
        ? [{ paragraph, settings }]
        : steps.map((step) => ({ paragraph, settings: { ...settings, step: String(step) } })),
    )
    .map((page, index, all) => ({ ...page, lesson, number: index + 1, count: all.length })),
);

/** Returns the lesson's page with this number, or its first page if there is no such page. */
export function findPage(lesson: string | undefined, number: string | undefined): Page | undefined {
  const pages = PAGES.filter((page) => page.lesson === lesson);
  return pages.find((page) => String(page.number) === number) ?? pages[0];
}
