// Descriptions of errors in a contest program's output, shared by the judge view and the `test` command.
import type { Cause, Slip } from "../generated/core.js";
import { translated } from "./language.js";

const SYMBOLS: Record<string, string> = { " ": "·", "\t": "→" };

/**
 * Returns the display form of each character. Everything except printable ASCII and a single space between words
 * is escaped, because it may be invisible or look like another character.
 */
export function escapeCharacters(line: string): string[] {
  return [...line].map((character, index, all) => {
    const isBetweenWords = /^[!-~] [!-~]$/.test(`${all[index - 1] ?? ""}${character}${all[index + 1] ?? ""}`);
    if (isBetweenWords || /[!-~]/.test(character)) return character;
    return SYMBOLS[character] ?? `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`;
  });
}

export const diagnosisStrings = translated(
  {
    slips: {
      number: "The number is wrong.",
      wording: "The wording is wrong.",
      "trailing-text": "The answer is right, but more text follows it. Print the judge's line alone, with no moves.",
      "number-and-wording": "Both the number and the wording are wrong.",
      spacing: "Only spaces, line ends or invisible characters differ.",
      missing: "There is no answer. Does the program read the count, and answer every case?",
      unreadable: "No answer could be read in this line, so it is not known whether the program found it.",
      extra: "A judge accepts one line for each case, and no prompts, blank lines, debugging output or IDE messages.",
    } satisfies Record<Slip | "extra", string>,
    causes: {
      crashed: "The output contains an error message, so the program crashed. That message says more.",
      "no-answers":
        "No answer could be read in the output. If the program uses freopen or opens files, use standard input and standard output instead. Otherwise compare its lines with the expected ones.",
      "joined-lines":
        "The answers are right, but some share a line. End each with a line end, the unsolvable ones too.",
      "out-of-step":
        "There is not one answer for each case, so the lines may not line up with the cases. Look for debugging output, a case that prints twice or not at all, or a freopen that reads another input.",
      "kept-state":
        "State is kept between cases. Reset the visited set, the queue, the best answer and any flag for each board, and read each board's last line end.",
      "one-too-high":
        "Always one too high. Either boards are counted instead of moves, or the estimate counts the empty square and the bound is printed.",
      "one-too-low": "Always one too low. The last move is not counted.",
      "at-limit":
        "Wrong only at the limit. Either the estimate counts the empty square, and so overestimates, or the search stops one move short.",
      "sometimes-at-limit":
        "Wrong only at the limit, and only on some boards. The estimate may overestimate, two boards may share a visited key, or a board may be marked as visited before the shortest path to it is found.",
      "all-wrong":
        "No solvable board is right. Check the goal, and how the input is read: any freopen, the count, the line ends and the empty square, which cin and split() skip if it is a space.",
      "solved-board": "The solved board needs 0 moves. Test for the goal before the first move.",
      "lost-space":
        "Wrong where the empty square is a space at the edge of its row. Read whole lines, and do not trim them.",
      "past-limit": "A number beyond the limit is printed. The judge calls such a board unsolvable.",
      "too-low":
        "Fewer moves than are possible. A knight may wrap round the edge of the board, or two boards may share a key.",
      "too-high":
        "A shortest solution is missed. One of the eight jumps may be missing or written twice, two boards may share a visited key, or the estimate may overestimate.",
      unknown:
        "Not known: the wrong answers fit no usual mistake. Check that the program reads this input, and not a file through freopen.",
    } satisfies Record<Cause, string>,
  },
  {
    slips: {
      number: "数值不对。",
      wording: "措辞有误。",
      "trailing-text": "答案正确，但后面还有别的内容。只输出评测要求的那一行，不要输出走法。",
      "number-and-wording": "答案和措辞都有误。",
      spacing: "只有空格、换行或不可见字符不同。",
      missing: "没有答案。程序是否读入了组数，并回答了每一组？",
      unreadable: "从这一行读不出答案，因此无法判断程序是否算对了。",
      extra: "评测只接受每组一行，不能有提示语、空行、调试信息或 IDE 的消息。",
    },
    causes: {
      crashed: "输出中有错误信息，说明程序崩溃了。详情请看该信息。",
      "no-answers":
        "从输出中读不出任何答案。如果程序用了 freopen 或打开了文件，请改用标准输入和标准输出；否则请对照正确输出的写法。",
      "joined-lines": "答案都对，但有几个挤在同一行。每个答案后都要换行，无解时也一样。",
      "out-of-step":
        "答案的个数与组数不符，各行可能错位了。请检查调试输出、是否有某组输出了两次或没有输出，以及是否用 freopen 读了别的输入。",
      "kept-state": "多组数据之间残留了状态。每组都要清空判重集合、队列、最优解和各种标记，并读掉棋盘末尾的换行。",
      "one-too-high": "答案总是多 1。可能数的是棋盘而不是步数，或者估价把空位也算上了，又把上界当作答案。",
      "one-too-low": "答案总是少 1。最后一步没有计入。",
      "at-limit": "只在步数上限处出错。可能估价把空位也算上而高估了，或者搜索少搜了一步。",
      "sometimes-at-limit":
        "只在步数上限处的部分棋盘上出错。可能估价偏高、两个棋盘的判重键相同，或者棋盘在找到最短路线之前就被标记为已访问。",
      "all-wrong":
        "有解的棋盘全都答错了。请检查目标棋盘、freopen，以及组数、换行和空位的读入；空位若是空格，cin 和 split() 会跳过它。",
      "solved-board": "已经是目标的棋盘需要 0 步。请在走第一步之前先判断是否已到目标。",
      "lost-space": "空位是行首或行尾的空格时就出错。请按整行读入，不要去掉两端的空格。",
      "past-limit": "输出了超过上限的步数。评测把这样的棋盘算作无解。",
      "too-low": "步数比最少步数还少。骑士可能跳出边界绕到了另一侧，或者两个棋盘的键相同。",
      "too-high": "漏掉了最短解。可能八个方向有遗漏或重复、两个棋盘的判重键相同，或者估价偏高。",
      unknown: "未知：这些错误不符合任何常见的情形。请确认程序读的是这份输入，而不是通过 freopen 读了别的文件。",
    },
  },
);
