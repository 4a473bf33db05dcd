// The strings of <knights-puzzle>.
import { type FieldError, MAX_MOVES } from "../game/link.js";
import type { Move } from "../generated/core.js";
import { describeError } from "./errors.js";
import { counted, type Language, translated } from "./language.js";

const enMove = ({ knight, from, to }: Move): string => `${knight} ${from} to ${to}`;
const zhMove = ({ knight, from, to }: Move): string => `${knight === "white" ? "白" : "黑"} ${from} 跳到 ${to}`;

export const puzzleStrings = translated(
  {
    board: "Board",
    goal: "Goal",
    rules: "Match the goal: jump into the empty square.",
    discKey: "Pick a knight on a disc. It jumps as in chess.",
    dotKey: "A dot is the colour that a square still needs.",
    canMove: "can move",
    movesLeftAfter: (left: number) => `leaves ${counted(left, "move")}`,

    solve: "Solve",
    hint: "Hint",
    undo: "Undo",
    redo: "Redo",
    reset: "Reset",
    cancel: "Cancel",
    previous: "Previous",
    next: "Next",
    play: "Play",
    pause: "Pause",
    speed: "Speed",
    playAgain: "Play again",
    showShortest: "Show shortest",
    enlarge: "Enlarge",
    challenge: "Challenge: no hints",
    showMisplaced: "Show misplaced",
    showMovesLeft: "Show moves left",

    movesCount: "Moves",
    fewestCount: "Fewest",
    homeCount: "Home",
    moves: "Moves",
    start: "Start",
    solution: "Solution",
    wasted: "wasted",
    earlier: "Earlier moves",
    later: "Later moves",

    yourMove: "Your move",
    searching: "Searching…",
    cancelled: "The search was cancelled.",
    played: (number: number, move: Move) => `Move ${number}: ${enMove(move)}`,
    blocked: (square: string, empty: string) => `${square} is not a knight's jump from ${empty}.`,
    emptyChosen: "Choose a knight on a disc.",
    hinted: (move: Move) => `A best move is ${enMove(move)}`,
    better: (move: Move) => `Better: ${enMove(move)}`,
    wastedMove: (number: number) => `Move ${number} was wasted.`,
    wastedHome: (number: number) => `Move ${number} sent a knight home, but was wasted.`,
    seeBetter: "Better move (a hint)",
    goThere: "Go there",
    analysis: (left: number, solutions: number) =>
      `${counted(left, "move")} left, ${counted(solutions, "shortest solution")}`,
    shortestLength: (moves: number) => `Shortest solution: ${counted(moves, "move")}`,
    solutionLength: (moves: number) => `Solution: ${counted(moves, "move")}`,
    nextMove: (number: number, of: number, move: Move) => `Next, move ${number} of ${of}: ${enMove(move)}.`,
    alreadyAtGoal: "Already at the goal: 0 moves",
    reached: (moves: number) => `Goal reached in ${counted(moves, "move")}`,
    withHelp: "with help",
    perfect: "That is the fewest possible.",
    fewestIs: (fewest: number) => `The fewest is ${fewest}.`,

    invalidField: (field: string, cause: string) => `Cannot use “${field}”. ${cause}`,
    tooManyMoves: `There are more than ${counted(MAX_MOVES, "move")}.`,
  },
  {
    board: "棋盘",
    goal: "目标",
    rules: "把骑士跳进空位，摆成目标的样子。",
    discKey: "点选圆盘上的骑士，它会走马步。",
    dotKey: "小圆点表示那一格还缺的颜色。",
    canMove: "可以走",
    movesLeftAfter: (left) => `之后还需 ${left} 步`,

    solve: "求解",
    hint: "提示",
    undo: "撤销",
    redo: "重做",
    reset: "重置",
    cancel: "取消",
    previous: "上一步",
    next: "下一步",
    play: "播放",
    pause: "暂停",
    speed: "速度",
    playAgain: "再玩一次",
    showShortest: "最短解法",
    enlarge: "放大",
    challenge: "挑战：没有提示",
    showMisplaced: "标出错位的骑士",
    showMovesLeft: "显示剩余步数",

    movesCount: "已走",
    fewestCount: "最少",
    homeCount: "归位",
    moves: "走法",
    start: "起点",
    solution: "解法",
    wasted: "弯路",
    earlier: "更早的走法",
    later: "之后的走法",

    yourMove: "请走棋",
    searching: "正在搜索…",
    cancelled: "搜索已取消。",
    played: (number, move) => `第 ${number} 步：${zhMove(move)}`,
    blocked: (square, empty) => `${square} 到空位 ${empty} 不是马步，走不了。`,
    emptyChosen: "请选一个圆盘上的骑士跳到这里。",
    hinted: (move) => `最佳走法之一：${zhMove(move)}`,
    better: (move) => `更好的走法：${zhMove(move)}`,
    wastedMove: (number) => `第 ${number} 步是弯路。`,
    wastedHome: (number) => `第 ${number} 步虽然让骑士归位，却是弯路。`,
    seeBetter: "更好的走法（提示）",
    goThere: "去看看",
    analysis: (left, solutions) => `还需 ${left} 步，最短解法有 ${solutions.toLocaleString("zh")} 种`,
    shortestLength: (moves) => `最短解法：${moves} 步`,
    solutionLength: (moves) => `解法：${moves} 步`,
    nextMove: (number, of, move) => `接下来是第 ${number} 步，共 ${of} 步：${zhMove(move)}。`,
    alreadyAtGoal: "已经是目标：0 步",
    reached: (moves) => `到达目标，用了 ${moves} 步`,
    withHelp: "借助了帮助",
    perfect: "这就是最少步数。",
    fewestIs: (fewest) => `最少只需 ${fewest} 步。`,

    invalidField: (field, cause) => `无法使用“${field}”。${cause}`,
    tooManyMoves: `走法超过了 ${MAX_MOVES} 步。`,
  },
);

export type PuzzleStrings = (typeof puzzleStrings)[Language];

/** The error message for an invalid attribute or link field. */
export function describeFieldError({ field, error }: FieldError, language: Language): string {
  const text = puzzleStrings[language];
  // These messages need no prefix: they are not about a field, or they already name it.
  if (error.code === "unavailable" || ("name" in error.details && error.details.name === field))
    return describeError(error, language);
  const isTooLong = field === "moves" && error.code === "too-large";
  return text.invalidField(field, isTooLong ? text.tooManyMoves : describeError(error, language));
}
