// The strings of "How to solve it".
import { translated } from "./language.js";

export const howToStrings = translated(
  {
    title: "How to solve it",
    intro:
      "A knight is home on any goal square of its colour. No simple rule solves every board, but these ideas hold.",
    ideas: {
      count: ["Count the misplaced knights.", "A move sends at most one home, so five need five moves or more."],
      path: ["The empty square walks one path.", "Each knight lands where the last one stood."],
      corner: ["A corner has only two ways in.", "Leaving by the same one takes the move back."],
      greedy: ["Going home can be a wasted move.", "The marked knight can go home, but only the arrow is best."],
    },
  },
  {
    title: "解题思路",
    intro: "骑士站在任何一个同色的目标格上就算归位。没有哪条简单的规则能解开所有棋盘，但下面几点总是成立。",
    ideas: {
      count: ["数一数错位的骑士。", "一步最多让一个骑士归位，所以这五个至少要五步。"],
      path: ["空位走的是一条路线。", "每个骑士都落在上一个骑士离开的格子。"],
      corner: ["角上只有两个入口。", "空位从原路出去，就等于退回上一步。"],
      greedy: ["归位也可能是弯路。", "标出的骑士可以立刻归位，但最佳走法只有箭头这一步。"],
    },
  },
);
