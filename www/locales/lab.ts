// The search lab's controls, figures and comparison.
import type { Algorithm, Deepening, HeuristicName } from "../generated/core.js";
import { counted, type Language, translated } from "./language.js";

/** One search's costs, each as a multiple of another's. */
type Ratios = Record<"expanded" | "peakStored" | "time", number>;

export function formats(language: Language): Record<"number" | "short" | "rough" | "time", (value: number) => string> {
  const number = new Intl.NumberFormat(language).format;
  const compact = new Intl.NumberFormat(language, { notation: "compact" }).format;
  const rough = new Intl.NumberFormat(language, { maximumSignificantDigits: 2 }).format;
  const time = (ms: number): string =>
    ms >= 1000 ? `${rough(ms / 1000)} s` : ms >= 1 ? `${rough(ms)} ms` : `${rough(ms * 1000)} µs`;
  return { number, short: (value) => (value < 1000 ? number : compact)(value), rough, time };
}

const [en, zh] = [formats("en"), formats("zh")];

/** A ratio as a share of something: "1/40 of", "85% of", "2.1 times". */
function enShare(ratio: number): string {
  if (ratio === 0) return "none of";
  if (ratio < 0.1) return `1/${en.rough(1 / ratio)} of`;
  return ratio < 1.995 ? `${Math.round(ratio * 100)}% of` : `${en.rough(ratio)} times`;
}

function zhShare(ratio: number): string {
  if (ratio > 0 && ratio < 0.1) return `1/${zh.rough(1 / ratio)}`;
  return ratio < 1.995 ? `${Math.round(ratio * 100)}%` : `${zh.rough(ratio)} 倍`;
}

export const labStrings = translated(
  {
    ...en,
    watch: "Watch",
    compare: "Compare",
    check: "Check",
    moreOptions: "More",
    board: "Board",
    goal: "Goal",
    boardHelp: "Type or paste five rows: 1 is a black knight, 0 a white one and * the empty square.",
    apply: "Use these boards",
    presets: { three: "3 moves", sample: "7 moves", eighteen: "18 moves", swap: "Colour swap" },
    inField: (field: string, problem: string) => `${field}: ${problem}`,
    useDefaults: "Use the default",
    algorithm: "Algorithm",
    algorithms: {
      bfs: "Breadth-first",
      bidirectional: "Bidirectional",
      iddfs: "Iterative deepening",
      astar: "A*",
      ida: "IDA*",
      greedy: "Greedy best-first",
      dfs: "Depth-first",
    } satisfies Record<Algorithm, string>,
    heuristic: "Heuristic",
    heuristicMenu: "Heuristic estimate",
    heuristics: {
      misplaced: "Misplaced knights",
      "differing-minus-one": "Differing squares − 1",
      differing: "Differing squares",
      patterns: "Pattern tables",
    } satisfies Record<HeuristicName, string>,
    own: "Your own",
    deepenings: { linear: "Bound: step by step", binary: "Bound: binary search" } satisfies Record<Deepening, string>,
    dedupe: "Remember seen boards",
    ordered: "Sort children",
    allowUndo: "Allow undoing the last move",
    limit: "Limit",
    limitOf: (moves: number) => `Limit: ${counted(moves, "move")}`,
    invalidLimit: (most: number) => `The limit must be a whole number from 0 to ${most}, or empty. It is unchanged.`,
    variants: {
      misplaced: "misplaced knights",
      "differing-minus-one": "differing − 1",
      differing: "differing squares",
      patterns: "pattern tables",
      own: "your own",
      noDedupe: "no seen set",
      ordered: "sorted",
      allowUndo: "undo allowed",
      linear: "step by step",
      binary: "binary search",
      limit: (moves: number) => `limit ${moves}`,
    },
    ownNamed: (heuristic: string) => `your own: ${heuristic}`,
    withVariants: (name: string, variants: string[]) => `${name} (${variants.join(", ")})`,

    controls: "Move through the search",
    restart: "Restart",
    back: "Back",
    step: "Step",
    next: { depth: "Next depth", bound: "Next bound", total: "Next total" },
    skip: "Skip to end",
    play: "Play",
    stop: "Stop",
    speed: "Speed",
    perSecond: (steps: number) => (Number.isFinite(steps) ? `${counted(steps, "step")}/s` : "Full speed"),
    betterHeuristic: "Try a better heuristic: pattern tables",

    movesSoFar: "Moves so far (g)",
    movesFromGoal: "Moves from goal (g)",
    estimate: "Estimate (h)",
    bound: "Bound",
    misplaced: "Misplaced",
    boardLabel: (board: string, misplaced: string[]) =>
      `The board being examined: ${board}. Misplaced knights: ${misplaced.join(", ") || "none"}.`,
    start: "Start",
    startLabel: (board: string) => `The start: ${board}`,
    goalLabel: (board: string) => `The goal: ${board}`,
    stack: "Stack",
    queue: "Queue",
    queues: "Queues",
    nextFirst: "next first",
    topFirst: "top first",
    more: (count: number) => `${en.number(count)} more`,
    counters: { step: "Step", expanded: "Expanded", generated: "Generated", peakStored: "Peak stored" },

    figure: "The search so far",
    depth: "Depth",
    nodeStatuses: { waiting: "queued", expanded: "expanded", seen: "seen before", cut: "cut off", found: "goal" },
    meeting: "meeting",
    sameBoard: "same board",
    roots: { forward: "start", backward: "goal" },
    noTree: "The search tree grows here.",
    treeLabel: (method: string, boards: number) => `${method}: a search tree of ${counted(boards, "board")}`,
    barsTitle: "Boards reached at each depth",
    tooManyToDraw: "Too many to draw as a tree",
    unfinished: "unfinished depth",
    growth: (factor: number) => `Work grows about ${en.rough(factor)}× per bound`,
    barsScale: {
      plain: "Log scale",
      allBounds: "Log scale, all bounds together",
      bothEnds: "Log scale, both ends together",
    },
    barsLabel: (method: string, perDepth: string[]) =>
      `${method}: boards reached at each depth, from depth 0: ${perDepth.join("; ")}`,

    searchesToCompare: "Searches to compare",
    budget: "Time for each search",
    budgetOf: (seconds: number) => `Up to ${seconds} s each`,
    runAgain: "Run again",
    tableLabel: "Results",
    search: "Search",
    answer: "Answer",
    costs: { expanded: "Boards expanded", peakStored: "Peak stored", time: "Time" },
    moves: (count: number) => counted(count, "move"),
    notShortest: (moves: number, fewest: number) => `${counted(moves, "move")}, not the shortest (${fewest})`,
    noneWithin: (limit: number | undefined, isWrong: boolean) =>
      `${isWrong ? "Wrong: none" : "None"} ${limit === undefined ? "found" : `within ${counted(limit, "move")}`}`,
    gaveUp: (limit: number) => `Gave up at its limit of ${limit}`,
    outOfTime: (seconds: number) => `Not finished in ${seconds} s`,
    statuses: {
      waiting: "Waiting",
      running: "Running…",
      stopped: "Stopped",
      "out-of-memory": "Out of memory",
      failed: "The formula gave no number",
    },
    queued: "Waiting for other searches on this page to finish…",
    timing: "Running the searches, one at a time…",
    answered: (count: number, all: number) => `${count} of ${all} reached the best answer.`,
    summary: (last: string, first: string, { expanded, peakStored, time }: Ratios) =>
      `${last} compared with ${first}: ${enShare(expanded)} the boards expanded and ${enShare(peakStored)} the boards stored, in ${enShare(time)} the time.`,
    unranked: "not ranked: no best answer",
    chartScale: { linear: "Linear scales", log: "Log scales: each line is ten times more" },
    chartLabel: (names: string[]) => `Boards expanded, peak stored and time for ${names.join("; ")}`,
  },
  {
    ...zh,
    watch: "观察",
    compare: "比较",
    check: "检验",
    moreOptions: "更多",
    board: "棋盘",
    goal: "目标",
    boardHelp: "输入或粘贴五行：1 是黑骑士，0 是白骑士，* 是空位。",
    apply: "使用这两个棋盘",
    presets: { three: "3 步", sample: "7 步", eighteen: "18 步", swap: "黑白互换" },
    inField: (field, problem) => `${field}：${problem}`,
    useDefaults: "改用默认值继续",
    algorithm: "算法",
    algorithms: {
      bfs: "广度优先",
      bidirectional: "双向广搜",
      iddfs: "迭代加深",
      astar: "A*",
      ida: "IDA*",
      greedy: "贪心最佳优先",
      dfs: "深度优先",
    },
    heuristic: "启发函数",
    heuristicMenu: "启发函数（估价）",
    heuristics: {
      misplaced: "错位的骑士数",
      "differing-minus-one": "不同的格子数 − 1",
      differing: "不同的格子数",
      patterns: "模式表",
    },
    own: "自定义",
    deepenings: { linear: "上界：逐步加一", binary: "上界：二分查找" },
    dedupe: "记住见过的棋盘（判重）",
    ordered: "子节点排序",
    allowUndo: "允许退回上一步",
    limit: "步数上限",
    limitOf: (moves) => `步数上限：${moves}`,
    invalidLimit: (most) => `步数上限必须是 0 到 ${most} 的整数，或者留空。上限没有改变。`,
    variants: {
      misplaced: "错位骑士数",
      "differing-minus-one": "不同格数 − 1",
      differing: "不同格数",
      patterns: "模式表",
      own: "自定义",
      noDedupe: "不判重",
      ordered: "排序",
      allowUndo: "可回头",
      linear: "逐步加一",
      binary: "二分",
      limit: (moves) => `上限 ${moves} 步`,
    },
    ownNamed: (heuristic) => `自定义：${heuristic}`,
    withVariants: (name, variants) => `${name}（${variants.join("，")}）`,

    controls: "控制搜索",
    restart: "从头开始",
    back: "后退",
    step: "单步",
    next: { depth: "下一层", bound: "下一个上界", total: "下一个总和" },
    skip: "跳到结尾",
    play: "播放",
    stop: "停止",
    speed: "速度",
    perSecond: (steps) => (Number.isFinite(steps) ? `每秒 ${zh.number(steps)} 步` : "全速"),
    betterHeuristic: "换用更好的启发函数：模式表",

    movesSoFar: "已走步数 g",
    movesFromGoal: "距目标步数 g",
    estimate: "估价 h",
    bound: "上界",
    misplaced: "错位的骑士",
    boardLabel: (board, misplaced) => `正在检查的棋盘：${board}。错位的骑士：${misplaced.join("、") || "无"}。`,
    start: "起点",
    startLabel: (board) => `起点：${board}`,
    goalLabel: (board) => `目标：${board}`,
    stack: "栈",
    queue: "队列",
    queues: "两端队列",
    nextFirst: "队首在前",
    topFirst: "栈顶在前",
    more: (count) => `还有 ${zh.number(count)} 个`,
    counters: { step: "事件", expanded: "已扩展", generated: "已生成", peakStored: "存储峰值" },

    figure: "搜索的进展",
    depth: "深度",
    nodeStatuses: { waiting: "在队列中", expanded: "已扩展", seen: "见过", cut: "剪枝", found: "目标" },
    meeting: "相遇",
    sameBoard: "相同的棋盘",
    roots: { forward: "起点", backward: "目标" },
    noTree: "搜索树将在这里长出。",
    treeLabel: (method, boards) => `${method}：有 ${boards} 个棋盘的搜索树`,
    barsTitle: "每层到达的棋盘数",
    tooManyToDraw: "棋盘太多，无法画成树",
    unfinished: "尚未搜完的一层",
    growth: (factor) => `上界每加一，工作量约乘 ${zh.rough(factor)}`,
    barsScale: { plain: "对数刻度", allBounds: "对数刻度，各上界合计", bothEnds: "对数刻度，两端合计" },
    barsLabel: (method, perDepth) => `${method}：从深度 0 起每层到达的棋盘数：${perDepth.join("；")}`,

    searchesToCompare: "要比较的搜索",
    budget: "每个搜索的时限",
    budgetOf: (seconds) => `每个最多 ${seconds} 秒`,
    runAgain: "重新运行",
    tableLabel: "结果",
    search: "搜索",
    answer: "答案",
    costs: { expanded: "扩展的棋盘数", peakStored: "存储峰值", time: "用时" },
    moves: (count) => `${count} 步`,
    notShortest: (moves, fewest) => `${moves} 步，不是最短（${fewest} 步）`,
    noneWithin: (limit, isWrong) =>
      `${isWrong ? "错误：" : ""}${limit === undefined ? "没有找到解" : `${limit} 步内无解`}`,
    gaveUp: (limit) => `到自带的 ${limit} 步上限就放弃了`,
    outOfTime: (seconds) => `${seconds} 秒内未完成`,
    statuses: {
      waiting: "等待中",
      running: "运行中…",
      stopped: "已停止",
      "out-of-memory": "内存不足",
      failed: "公式算不出数",
    },
    queued: "正在等待本页的其他搜索结束…",
    timing: "正在逐个运行搜索…",
    answered: (count, all) => `${all} 个搜索中有 ${count} 个得出了最优答案。`,
    summary: (last, first, { expanded, peakStored, time }) =>
      `${last} 扩展的棋盘数是 ${first} 的 ${zhShare(expanded)}，存储峰值是它的 ${zhShare(peakStored)}，用时是它的 ${zhShare(time)}。`,
    unranked: "不参与排名：未得出最优答案",
    chartScale: { linear: "线性刻度", log: "对数刻度：每条线是前一条的十倍" },
    chartLabel: (names) => `${names.join("；")} 的扩展棋盘数、存储峰值和用时`,
  },
);

export type LabStrings = (typeof labStrings)["en"];
