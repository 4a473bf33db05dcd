// The judge view.
import type { Format, TestKind } from "../generated/core.js";
import { counted, translated } from "./language.js";

const withCommas = (number: number): string => number.toLocaleString("en");

type FailedCases = Record<"wrong" | "missing" | "misworded", number[]>;

/** Formats each non-zero count, followed by its label. */
function describeCounts(cases: FailedCases, words: Record<keyof FailedCases, string>): string[] {
  const kinds = Object.keys(words) as (keyof FailedCases)[];
  return kinds
    .filter((kind) => cases[kind].length > 0)
    .map((kind) => `${withCommas(cases[kind].length)} ${words[kind]}`);
}

export const judgeStrings = translated(
  {
    welcome: "Find out why your program is wrong",
    intro:
      "Give a judge's input and your program's output. You get the right answers, the simplest case that you get wrong, and the likely cause. Nothing leaves this device.",
    sample: "Try a sample",
    startOver: "Start over",
    format: "Format",
    formats: {
      uva: "UVa 10422, Kattis",
      scoi: "SCOI2005, Luogu P2324",
      lightoj: "LightOJ",
      exact: "Exact distance",
    } satisfies Record<Format, string>,
    automatic: "Automatic",
    detected: (name: string) => `Auto: ${name}`,
    whichJudge: "Which judge is this for?",
    whyAsk: "The texts fit more than one, and each has its own limit and wording.",
    judgeAgain: "Judge again",
    cancel: "Cancel",
    input: "Input",
    expected: "Expected output",
    yours: "Your output",
    hints: { input: "Paste or drop a judge's input file", yours: "Paste what your program printed" },
    openInput: "Open file",
    openOutput: "Open output",
    saveInput: "Save input",
    copy: "Copy",
    download: "Download",
    makeTest: "Make test input",
    kind: "Kind of test",
    kinds: {
      near: "All within 4 moves",
      tricky: "Tricky boards",
      limit: "At the limit",
      costliest: "Slowest for IDA*",
    } satisfies Record<TestKind, string>,
    seed: "Seed",
    anySeed: "random",
    made: (seed: string) => `Test input from seed “${seed}”.`,
    restore: "Restore my text",
    excerpt: (first: number, last: number) =>
      `Lines ${withCommas(first)}–${withCommas(last)} of a long text, read-only.`,
    editing: (first: number, last: number) => `You are editing lines ${withCommas(first)}–${withCommas(last)} only.`,
    toStart: "Go to start",
    toEnd: "Go to end",
    editPart: "Edit these lines",
    storage: {
      blocked: "The browser cannot store your texts, so they will be lost if you reload.",
      tooLarge: "Some of your texts are too large to keep, so they will be lost if you reload.",
      lost: "Some of your texts were too large to keep. Open or paste them again.",
    },
    unreadable: (name: string) => `“${name}” could not be read; choose a text file, not a folder.`,
    emptyFile: (name: string) => `“${name}” is empty.`,
    emptyOutput: (name: string) => `“${name}” is empty. Does your program use freopen to read or write another file?`,

    working: "Judging…",
    cancelled: "Cancelled.",
    judged: (boards: number) => `${counted(boards, "board")} judged.`,
    showError: "Go to error",
    addSpaces: "Add the missing spaces",
    shortRow: (line: number) => `Line ${line} has four cells. Write * where its empty square belongs.`,
    whenToAddSpaces: "If an editor trimmed the lines, it belongs at the end. A web page can lose it anywhere.",
    notes: "Notes on the input",
    moreNotes: (count: number) => `And ${withCommas(count)} more.`,

    addOutput: "Add your program's output to check it against the expected output.",
    same: "Your output matches.",
    tryHarder: "Make test input to try it on boards that catch the usual mistakes.",
    rightWithExtra: "Every answer is right, but there is an extra line.",
    doubtful: (number: number) =>
      `Case ${number} differs, but your answer may be right: its empty square was added at the end of a row, and may belong elsewhere. Check the board against the original.`,
    stale:
      "Your output was for the earlier input. Run your program on this one, and paste the new output in its place.",
    compareAnyway: "Compare anyway",
    tally: (all: number, cases: FailedCases) => {
      const words = { wrong: "wrong", missing: "with no answer", misworded: "with different wording or spacing" };
      return `Of ${counted(all, "case")}: ${describeCounts(cases, words).join(", ")}.`;
    },
    isWrong: (number: number) => `Case ${number} is wrong.`,
    nearestWrong: (number: number) => `Case ${number} is the wrong case nearest to the goal.`,
    differs: (number: number) => `Case ${number} differs.`,
    extraLine: (line: number) => `Line ${line} is an extra line.`,
    likelyCause: "Likely cause: ",
    nextCause: "Also: ",
    lessons: { deepening: "Lesson: iterative deepening", overestimate: "Lesson: overestimates" },
    expectedHeading: "Expected",
    yoursHeading: "Yours",
    noLine: "(no line)",

    cases: "Cases",
    case: "Case",
    board: "Board",
    needs: (moves: number) => `Needs ${moves} moves`,
    flags: { wrong: "Wrong", missing: "No answer", misworded: "Wording or spacing", doubtful: "Check the board" },
    onlyDiffering: "Only wrong cases",
    play: (number: number) => `Play case ${number}`,
    saveCase: (number: number) => `Save case ${number}`,
    previous: "Previous cases",
    next: "Next cases",
    goTo: "Go to case",
    range: (first: number, last: number, all: number) =>
      `${withCommas(first)}–${withCommas(last)} of ${withCommas(all)}`,
  },
  {
    welcome: "找出程序错在哪里",
    intro: "给出评测输入和你的程序的输出，就能看到正确答案、答错的最简单的一组，以及可能的原因。数据不会离开本设备。",
    sample: "试试示例",
    startOver: "重新开始",
    format: "格式",
    formats: { uva: "UVa 10422、Kattis", scoi: "SCOI2005、洛谷 P2324", lightoj: "LightOJ", exact: "精确步数" },
    automatic: "自动识别",
    detected: (name) => `自动：${name}`,
    whichJudge: "这是哪个评测的数据？",
    whyAsk: "这些文本符合不止一个评测，而它们的步数上限和输出格式各不相同。",
    judgeAgain: "重新评测",
    cancel: "取消",
    input: "输入",
    expected: "正确输出",
    yours: "你的输出",
    hints: { input: "粘贴或拖入评测的输入文件", yours: "粘贴你的程序的输出" },
    openInput: "打开文件",
    openOutput: "打开输出",
    saveInput: "保存输入",
    copy: "复制",
    download: "下载",
    makeTest: "生成测试数据",
    kind: "测试类型",
    kinds: { near: "4 步以内的全部", tricky: "易错棋盘", limit: "步数上限处", costliest: "IDA* 最耗时" },
    seed: "种子",
    anySeed: "随机",
    made: (seed) => `测试数据由种子“${seed}”生成。`,
    restore: "恢复我的文本",
    excerpt: (first, last) => `文本较长，这是第 ${first}–${last} 行，只读。`,
    editing: (first, last) => `正在编辑的只是第 ${first}–${last} 行。`,
    toStart: "到开头",
    toEnd: "到末尾",
    editPart: "编辑这些行",
    storage: {
      blocked: "浏览器无法保存你的文本，刷新后会丢失。",
      tooLarge: "部分文本太大，无法保存，刷新后会丢失。",
      lost: "部分文本太大，未能保存。请重新打开或粘贴。",
    },
    unreadable: (name) => `无法读取“${name}”；请选择文本文件，而不是文件夹。`,
    emptyFile: (name) => `“${name}”是空文件。`,
    emptyOutput: (name) => `“${name}”是空文件。程序是否用 freopen 读写了别的文件？`,

    working: "正在评测…",
    cancelled: "已取消。",
    judged: (boards) => `已评测 ${boards} 个棋盘。`,
    showError: "定位",
    addSpaces: "补上缺少的空格",
    shortRow: (line) => `第 ${line} 行只有四格。请在空位处写上 *。`,
    whenToAddSpaces: "如果是编辑器删去了行尾的空格，空位就在行尾；从网页复制的文本则可能在任何位置丢失空位。",
    notes: "关于输入的说明",
    moreNotes: (count) => `另有 ${count} 条。`,

    addOutput: "再给出你的程序的输出，即可与正确输出比较。",
    same: "你的输出完全一致。",
    tryHarder: "可以生成测试数据，用容易出错的棋盘再试一试。",
    rightWithExtra: "答案全部正确，但有多余的行。",
    doubtful: (number) =>
      `第 ${number} 组不一致，但你的答案可能是对的：它的空位是补在行尾的，原本可能在别处。请对照原始数据检查棋盘。`,
    stale: "你的输出对应的是之前的输入。请用现在的输入运行程序，再用新的输出替换它。",
    compareAnyway: "仍然比较",
    tally: (all, cases) => {
      const words = { wrong: "组答案错误", missing: "组没有答案", misworded: "组措辞或空格不同" };
      return `共 ${all} 组：${describeCounts(cases, words).join("，")}。`;
    },
    isWrong: (number) => `第 ${number} 组答案错误。`,
    nearestWrong: (number) => `答错的各组中，第 ${number} 组离目标最近。`,
    differs: (number) => `第 ${number} 组不一致。`,
    extraLine: (line) => `第 ${line} 行是多余的。`,
    likelyCause: "可能的原因：",
    nextCause: "另外：",
    lessons: { deepening: "课程：迭代加深", overestimate: "课程：高估" },
    expectedHeading: "正确",
    yoursHeading: "你的",
    noLine: "（没有这一行）",

    cases: "各组数据",
    case: "组",
    board: "棋盘",
    needs: (moves) => `需要 ${moves} 步`,
    flags: { wrong: "错误", missing: "没有答案", misworded: "措辞或空格", doubtful: "请检查棋盘" },
    onlyDiffering: "只看错误的组",
    play: (number) => `试玩第 ${number} 组`,
    saveCase: (number) => `保存第 ${number} 组`,
    previous: "上一页",
    next: "下一页",
    goTo: "跳到第几组",
    range: (first, last, all) => `第 ${first}–${last} 组，共 ${all} 组`,
  },
);
