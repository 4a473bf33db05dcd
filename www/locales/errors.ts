// Error and note messages. English comes from the Rust core; translations are built from the `details` field.
import { type ErrorDetails, PuzzleError } from "../core/error.js";
import type { Assumption, Note } from "../generated/core.js";
import type { Language } from "./language.js";

type Messages<Details extends { kind: string }> = { [D in Details as D["kind"]]: (details: D) => string };

/** Quotes a character. Non-ASCII ones get their code point, which identifies lookalike and invisible characters. */
function zhSymbol(symbol: string): string {
  const code = `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /[ -~]/.test(symbol) ? `“${symbol}”` : /\p{C}/u.test(symbol) ? `${code} ` : `“${symbol}”（${code}）`;
}

const ZH_ONLY_SIZE = "只支持 5×5 的棋盘。";

/** Heuristic errors are translated by the lab, to keep their messages out of knights-puzzle.js. */
const zhErrors: Messages<Exclude<ErrorDetails, { kind: "heuristic" }>> = {
  empty: () => `这里没有棋盘；请写五行，每行五格，例如 01*11。${ZH_ONLY_SIZE}`,
  "not-text": () => "这不是文本；请传入字符串，单个棋盘也可以是由五行或 25 个格子组成的数组。",
  "cell-count": ({ cells }) => `这个棋盘有 ${cells} 格；需要五行，每行五格。${ZH_ONLY_SIZE}`,
  "row-length": ({ cells }) => `这一行有 ${cells} 格；需要五格。${ZH_ONLY_SIZE}`,
  "row-count": ({ rows }) => `这个棋盘有 ${rows} 行；需要五行。${ZH_ONLY_SIZE}`,
  "row-count-within": ({ rows, first, last }) => `第 ${first} 到 ${last} 行中有一个棋盘有 ${rows} 行；需要五行。`,
  "second-count": () => "这里是第二个棋盘个数；请一次只给一个文件。",
  "uneven-row": () => "这一行的间隔不均匀；五格要么都隔开，要么都不隔开，空位请写成 *。",
  "stray-number": () => "这个数既不是棋盘个数，也不是完整的一行；请删去它，或补足五格。",
  "several-boards": ({ boards }) => `这里有 ${boards} 个棋盘；请只给一个。`,
  "short-row": () =>
    "这一行只有四格，从间隔看不出哪一格是空位；请在空位处写 *。如果文本只是丢了行尾空格，请用 --trimmed 或 trimmed: true。",
  "column-order": () => "各列不是从 a 到 e 排列的，棋盘可能左右颠倒了；请把 a 列放在左边。",
  "unclear-padding": () => "这个数组两侧的 0 都可能是填充；请只给出 5×5 的棋盘。",
  "lost-empty": () => "这里少了一格，从间隔看不出是哪一格；请把空位写成 *。",
  "unknown-colors": () => "无法确定 1 和 2 哪个是黑骑士；黑骑士用 1，白骑士用 0，空位用 *。",
  "side-by-side": () => "有棋盘在这一行的中间结束，几个棋盘可能是并排写的；请把它们上下排列。",
  "case-count": ({ stated, found }) => `开头写的个数是 ${stated}，实际有 ${found} 个棋盘；请改正或删去这个数。`,
  character: ({ symbol }) =>
    symbol === "\0"
      ? "文本中有 NUL 字符；请另存为 UTF-8。"
      : `${zhSymbol(symbol)}在这里不是有效的格子；黑骑士用 1，白骑士用 0，空位用 *。`,
  pieces: ({ black, white, empty }) =>
    `这个棋盘有 ${black} 个黑骑士、${white} 个白骑士和 ${empty} 个空位；需要黑白各 12 个，空位 1 个。`,
  "too-large": () => "文本超过了 16 MiB；请拆成几个较小的文件。",
  "illegal-move": ({ number, text }) => `第 ${number} 步“${text}”走不了；该格必须与空位相隔一个马步。`,
  "unreadable-move": ({ number, text }) => `第 ${number} 步“${text}”无法识别；格子从 a1 到 e5，例如 e5-c4。`,
  "wrong-target": ({ number, text, empty }) => `第 ${number} 步“${text}”走不了；终点必须是空位 ${empty}。`,
  "not-options": () => "选项必须是普通对象。",
  "too-few-boards": ({ distance, boards }) => `距离 ${distance} 只有 ${boards} 个不同的棋盘；请减少个数。`,
  "bad-seed": () => "“seed”必须是字符串或有限的数。",
  "unknown-option": ({ name, known }) => `没有“${name}”这个选项；可用的有 ${known.join("、")}。`,
  "option-range": ({ name, min, max }) =>
    `“${name}”必须是${max === null ? `不小于 ${min}` : ` ${min} 到 ${max}`} 的整数。`,
  "option-choice": ({ name, choices }) => `“${name}”必须是 ${choices.join("、")} 之一。`,
  "wasm-missing": () =>
    "此浏览器的 WebAssembly 已关闭或版本过旧；请使用 Chrome 115、Firefox 115、Safari 16.4 或更新版本。",
  "wasm-memory": () => "内存不足；请关闭一些标签页或程序后再试。",
  "wasm-failed": ({ reason }) => `WebAssembly 无法运行：${reason}`,
  "wasm-forbidden": () =>
    "本页的 Content-Security-Policy 禁止了 WebAssembly；请在 script-src 中加入 'wasm-unsafe-eval'。",
};

const zhNotes: Messages<Assumption> = {
  "trimmed-row": ({ square }) => `这一行丢了行尾的空格，所以空位是 ${square}。`,
  "ignored-text": () => "从这里起的文本已略去。",
  "before-count": () => "从这里到棋盘个数的文本已略去。",
  "commented-board": () => "这个棋盘在注释中，已略去。",
};

function formatMessage<Details extends { kind: string }>(messages: Messages<Details>, details: Details): string {
  return (messages[details.kind as keyof typeof messages] as (details: Details) => string)(details);
}

/** The error's message in `language`, including its line and column. */
export function describeError(error: unknown, language: Language): string {
  if (!(error instanceof PuzzleError)) return String(error);
  if (language === "en" || error.details.kind === "heuristic") return error.message;
  const place = error.line === undefined ? "" : `第 ${error.line} 行第 ${error.column} 列：`;
  return place + formatMessage(zhErrors, error.details);
}

export function describeNote(note: Note, language: Language): string {
  return language === "en" ? note.message : `第 ${note.line} 行：${formatMessage(zhNotes, note.details)}`;
}
