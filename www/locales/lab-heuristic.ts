// Strings for a custom heuristic: its formula, its errors and its check.
import { PuzzleError } from "../core/error.js";
import type { HeuristicFault, Term } from "../generated/core.js";
import { describeError } from "./errors.js";
import { counted, type Language, translated } from "./language.js";

const number = new Intl.NumberFormat("en").format;
const tenths = (value: number): string => value.toFixed(1);

export const heuristicStrings = translated(
  {
    formula: "Your own heuristic, as a formula",
    onThisBoard: (estimate: number | string) => `On this board h = ${estimate}.`,
    grammar: (functions: string[]) => `Use numbers, +−*/(), ${functions.join(", ")}. It is rounded up.`,
    stillUsing: (heuristic: string) => `Until it is fixed, h = ${heuristic}.`,
    termsLabel: "The terms, with their values on this board",
    terms: {
      black: "black knights out of place",
      white: "white knights out of place",
      misplaced: "black + white",
      differing: "wrong squares, the empty one too",
      jumps: "each knight's jumps home, summed",
      gap: "the empty square's jumps home",
      patterns: "the exact solver's estimate",
    } satisfies Record<Term, string>,

    admissible: {
      yes: "Admissible",
      no: "Not admissible",
      open: "Admissible?",
      meaning: "Admissible: h is never more than the fewest moves left.",
      proved: (boards: number) => `There is no overestimate on all ${number(boards)} boards.`,
    },
    consistent: {
      yes: "Consistent",
      no: "Not consistent",
      open: "Consistent?",
      meaning: "Consistent: no move lowers h by more than 1.",
      proved: (boards: number) => `This holds for every move from all ${number(boards)} boards.`,
    },
    noneYet: "No counterexample so far.",
    noneAmong: (boards: number) => `Not proved. No counterexample on the nearest ${counted(boards, "board")}.`,
    overestimate: (estimate: number, distance: number) =>
      `Here h = ${number(estimate)}, but this board ${distance === 0 ? "is the goal" : `takes only ${counted(distance, "move")}`}.`,
    inconsistency: (move: string, before: number, after: number) =>
      `The move ${move} lowers h from ${number(before)} to ${number(after)}.`,
    showSolution: "Show its solution",
    solution: "A shortest solution",
    copyBoard: "Copy",
    playBoard: "Play this board",
    watchFail: "Watch A* fail",
    wrongAnswer: (limit: number, path: string[]) =>
      `Wrong answer: no solution found within ${counted(limit, "move")}, but there is one.` +
      (path.length > 0 ? ` It reaches the counterexample by ${path.join(" ")}.` : ""),
    backToCheck: "Return to the check",
    standardGoal: "Standard goal",
    otherGoal: "Custom goal",

    progress: "Boards checked",
    checking: (boards: number) => `Checking, nearest to the goal first: ${counted(boards, "board")} so far…`,
    stopped: (boards: number, all: number) => `Stopped after ${number(boards)} of the ${number(all)} boards.`,
    checkedAll: (all: number) => `Checked all ${number(all)} boards.`,
    checkedWithin: (boards: number, all: number, limit: number) =>
      `Checked only the ${number(boards)} of ${number(all)} boards within the limit of ${counted(limit, "move")}.`,
    means: (overestimates: number, mean: number, distance: number) =>
      ` ${overestimates > 0 ? `It overestimates on ${number(overestimates)}. ` : ""}Mean h is ${tenths(mean)}, and the mean distance ${tenths(distance)}.`,

    allBoards: (boards: number) => `All ${number(boards)} boards`,
    someBoards: (boards: number) => `Partial: the nearest ${counted(boards, "board")}`,
    trueDistance: "true distance",
    meanEstimate: "mean h",
    boardsAt: "boards (log scale)",
    overestimated: "overestimated",
    distanceAxis: "Fewest moves to the goal",
    chartLabel: (heuristic: string, scope: string, layers: { boards: number; mean: number }[]) =>
      `The heuristic ${heuristic}. ${scope}. Boards and their mean estimate at each distance from 0: ${layers.map(({ boards, mean }) => `${number(boards)}, ${tenths(mean)}`).join("; ")}`,
  },
  {
    formula: "自定义启发函数的公式",
    onThisBoard: (estimate) => `在这个棋盘上 h = ${estimate}。`,
    grammar: (functions) => `可用数字、+−*/() 和 ${functions.join("、")}。结果向上取整。`,
    stillUsing: (heuristic) => `改正之前仍使用 h = ${heuristic}。`,
    termsLabel: "可用的项，以及它们在这个棋盘上的值",
    terms: {
      black: "不在目标格上的黑骑士数",
      white: "不在目标格上的白骑士数",
      misplaced: "错位的骑士数，即 black + white",
      differing: "与目标不同的格子数，空位也算",
      jumps: "各骑士跳回目标格的最少步数之和",
      gap: "空位跳到目标空位所需的步数",
      patterns: "本站求解器的估价（模式表）",
    },

    admissible: {
      yes: "可采纳",
      no: "不可采纳",
      open: "可采纳吗？",
      meaning: "可采纳：h 从不大于实际还需的最少步数。",
      proved: (boards) => `在全部 ${number(boards)} 个棋盘上都没有高估。`,
    },
    consistent: {
      yes: "一致",
      no: "不一致",
      open: "一致吗？",
      meaning: "一致：任何一步都不会让 h 减少超过 1。",
      proved: (boards) => `全部 ${number(boards)} 个棋盘的每种走法都满足。`,
    },
    noneYet: "目前还没有发现反例。",
    noneAmong: (boards) => `尚未证明。最近的 ${number(boards)} 个棋盘上没有反例。`,
    overestimate: (estimate, distance) =>
      `这里 h = ${number(estimate)}，但这个棋盘${distance === 0 ? "就是目标" : `只需 ${distance} 步`}。`,
    inconsistency: (move, before, after) => `走 ${move} 之后，h 从 ${number(before)} 降到 ${number(after)}。`,
    showSolution: "显示它的解",
    solution: "一个最短解",
    copyBoard: "复制",
    playBoard: "试玩这个棋盘",
    watchFail: "看 A* 如何出错",
    wrongAnswer: (limit, path) =>
      `结论错误：没有找到 ${limit} 步之内的解，但其实有解。${path.length > 0 ? `这个解先走 ${path.join(" ")}，到达反例。` : ""}`,
    backToCheck: "返回检验",
    standardGoal: "标准目标",
    otherGoal: "自定义目标",

    progress: "已检验的棋盘",
    checking: (boards) => `正在从离目标最近的棋盘查起：已检验 ${number(boards)} 个…`,
    stopped: (boards, all) => `已停止：${number(all)} 个棋盘中只检验了 ${number(boards)} 个。`,
    checkedAll: (all) => `已检验全部 ${number(all)} 个棋盘。`,
    checkedWithin: (boards, all, limit) =>
      `${number(all)} 个棋盘中只检验了 ${limit} 步上限之内的 ${number(boards)} 个。`,
    means: (overestimates, mean, distance) =>
      `${overestimates > 0 ? `其中 ${number(overestimates)} 个被高估。` : ""}h 平均为 ${tenths(mean)}，真实步数平均为 ${tenths(distance)}。`,

    allBoards: (boards) => `全部 ${number(boards)} 个棋盘`,
    someBoards: (boards) => `部分结果：最近的 ${number(boards)} 个棋盘`,
    trueDistance: "真实步数",
    meanEstimate: "h 的平均值",
    boardsAt: "棋盘数（对数刻度）",
    overestimated: "被高估的",
    distanceAxis: "到目标的最少步数",
    chartLabel: (heuristic, scope, layers) =>
      `启发函数 ${heuristic}。${scope}。从 0 步起，每个距离上的棋盘数和平均估价：${layers.map(({ boards, mean }) => `${number(boards)}，${tenths(mean)}`).join("；")}`,
  },
);

const ZH_FORMULA_ERRORS: { [Fault in HeuristicFault as Fault["kind"]]: (fault: Fault) => string } = {
  empty: () => "公式是空的；请写一个，例如 max(jumps, gap)。",
  "too-long": ({ longest }) => `公式超过了 ${longest} 个字符；请缩短。`,
  symbol: ({ symbol }) => `公式里不能用“${symbol}”；可用的符号有 + - * / ( ) 和逗号。`,
  "unknown-word": ({ word, known }) => `没有“${word}”这个词；可用的有 ${known.join("、")}。`,
  "missing-value": () => "这里缺少数字、项或左括号。",
  "missing-operator": () => "这里缺少运算符；乘法请写 *。",
  "missing-bracket": (fault) => `${fault.function} 后面缺少“(”。`,
  "unclosed-bracket": () => "这个“(”没有对应的“)”。",
  "stray-bracket": () => "这个“)”没有对应的“(”。",
  "stray-comma": () => "逗号只能用在 min 和 max 的括号里；小数点请写“.”。",
  "too-many-arguments": (fault) => `${fault.function} 只接受一个值。`,
  "not-formula": () => "启发函数必须是名称、公式或函数。",
  "not-finite": ({ board }) => `公式在棋盘 ${board} 上算不出有限的数；请检查是否除以了 0。`,
};

/** Like `describeError`, but also translates formula errors, which occur only in the lab. */
export function describeLabError(error: unknown, language: Language): string {
  if (language === "en" || !(error instanceof PuzzleError) || error.details.kind !== "heuristic") {
    return describeError(error, language);
  }
  const { fault } = error.details;
  return (error.column === undefined ? "" : `第 ${error.column} 列：`) + ZH_FORMULA_ERRORS[fault.kind](fault as never);
}
