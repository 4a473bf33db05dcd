// The judge view.
import type { Format, TestKind } from "../generated/core.js";
import { counted, translated } from "./language.js";

const withCommas = (number: number): string => number.toLocaleString("en");

type ErrorCounts = Record<"wrong" | "missing" | "misworded", number>;

/** Formats each non-zero count, followed by its label. */
function describeCounts(counts: ErrorCounts, words: Record<keyof ErrorCounts, string>): string[] {
  const kinds = Object.keys(words) as (keyof ErrorCounts)[];
  return kinds.filter((kind) => counts[kind] > 0).map((kind) => `${withCommas(counts[kind])} ${words[kind]}`);
}

export const judgeStrings = translated(
  {
    intro: "Paste, open or drop a judge's input to see what a correct program prints. Nothing leaves this device.",
    format: "Format",
    formats: {
      uva: "UVa 10422, Kattis",
      scoi: "SCOI2005, Luogu P2324",
      lightoj: "LightOJ",
      exact: "Exact distance",
    } satisfies Record<Format, string>,
    automatic: "Automatic",
    detected: (name: string) => `Auto: ${name}`,
    judgeAgain: "Judge again",
    cancel: "Cancel",
    input: "Input",
    expected: "Expected output",
    yours: "Your output",
    yoursHint: "Paste what your program printed",
    openInput: "Open file",
    openOutput: "Open output",
    saveInput: "Save input",
    saveInputHint: "Saves the boards in the judge's exact input format",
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
    clear: "Clear",
    unsaved: "The browser cannot store these texts, so they will be lost if you reload.",
    unreadable: (name: string) => `“${name}” could not be read; choose a text file, not a folder.`,
    emptyFile: (name: string) => `“${name}” is empty.`,

    working: "Judging…",
    cancelled: "Cancelled.",
    judged: (boards: number) => `${counted(boards, "board")} judged.`,
    showError: "Go to error",
    notes: "Assumptions about the input",
    dependsOnGuess: (number: number) => `Case ${number} depends on a guess.`,
    moreNotes: (count: number) => `And ${withCommas(count)} more. The table shows each guess next to its case.`,

    same: "Your output matches.",
    stale:
      "Your output was for the earlier input. Run your program on this one, and paste the new output in its place.",
    compareAnyway: "Compare anyway",
    tally: (all: number, counts: ErrorCounts) => {
      const words = { wrong: "wrong", missing: "with no answer", misworded: "with different wording or spacing" };
      return `Of ${counted(all, "case")}: ${describeCounts(counts, words).join(", ")}.`;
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
    flags: { wrong: "Wrong", missing: "No answer", misworded: "Wording or spacing" },
    onlyDiffering: "Only wrong cases",
    play: (number: number) => `Play case ${number}`,
    save: "Save",
    saveCase: (number: number) => `Save case ${number}`,
    previous: "Previous cases",
    next: "Next cases",
    goTo: "Go to case",
    range: (first: number, last: number, all: number) =>
      `${withCommas(first)}–${withCommas(last)} of ${withCommas(all)}`,
  },
  {
    intro: "粘贴、打开或拖入评测输入，查看正确程序应有的输出。数据不会离开本设备。",
    format: "格式",
    formats: { uva: "UVa 10422、Kattis", scoi: "SCOI2005、洛谷 P2324", lightoj: "LightOJ", exact: "精确步数" },
    automatic: "自动识别",
    detected: (name) => `自动：${name}`,
    judgeAgain: "重新评测",
    cancel: "取消",
    input: "输入",
    expected: "正确输出",
    yours: "你的输出",
    yoursHint: "粘贴你的程序的输出",
    openInput: "打开文件",
    openOutput: "打开输出",
    saveInput: "保存输入",
    saveInputHint: "按评测的标准格式保存这些棋盘",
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
    clear: "清空",
    unsaved: "浏览器无法保存这些文本，刷新后文本框会被清空。",
    unreadable: (name) => `无法读取“${name}”；请选择文本文件，而不是文件夹。`,
    emptyFile: (name) => `“${name}”是空文件。`,

    working: "正在评测…",
    cancelled: "已取消。",
    judged: (boards) => `已评测 ${boards} 个棋盘。`,
    showError: "定位",
    notes: "读取时的假定",
    dependsOnGuess: (number) => `第 ${number} 组的答案基于猜测。`,
    moreNotes: (count) => `另有 ${count} 条。每处猜测都标在表格中对应的组。`,

    same: "你的输出完全一致。",
    stale: "你的输出对应的是之前的输入。请用现在的输入运行程序，再用新的输出替换它。",
    compareAnyway: "仍然比较",
    tally: (all, counts) => {
      const words = { wrong: "组答案错误", missing: "组没有答案", misworded: "组措辞或空格不同" };
      return `共 ${all} 组：${describeCounts(counts, words).join("，")}。`;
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
    flags: { wrong: "错误", missing: "没有答案", misworded: "措辞或空格" },
    onlyDiffering: "只看错误的组",
    play: (number) => `试玩第 ${number} 组`,
    save: "保存",
    saveCase: (number) => `保存第 ${number} 组`,
    previous: "上一页",
    next: "下一页",
    goTo: "跳到第几组",
    range: (first, last, all) => `第 ${first}–${last} 组，共 ${all} 组`,
  },
);
