// The table of a search's events. The events keep the names that the API and the command use, so each is explained.
import type { EventKind } from "../generated/core.js";
import { counted, translated } from "./language.js";

export const traceStrings = translated(
  {
    title: (search: string) => `Trace of ${search}`,
    copy: "Copy the trace",
    print: "Print",
    cutShort: (rows: number) =>
      `Cut short: these are only the first ${counted(rows, "event")}. For more, use knights-puzzle search --trace.`,
    columns: { step: "step", event: "event", move: "move", board: "board", g: "g", h: "h" },
    events: {
      start: "the root of a tree",
      expand: "its moves are tried next",
      add: "joins the queue",
      seen: "seen before, and discarded",
      stale: "skipped for a shorter path",
      cut: "cut off",
      backtrack: "all its moves were tried",
      found: "the goal, or the ends meet",
      "ruled-out": "a depth or bound has no solution",
      solved: "g is the solution's length",
      "beyond-limit": "no solution found within the limit",
      "out-of-memory": "out of memory",
      failed: "the formula gave no number",
    } satisfies Record<EventKind, string>,
  },
  {
    title: (search) => `${search} 的过程表`,
    copy: "复制过程表",
    print: "打印",
    cutShort: (rows) => `已截断：这里只有前 ${rows} 个事件。更多事件请用 knights-puzzle search --trace 查看。`,
    columns: { step: "序号", event: "事件", move: "走法", board: "棋盘", g: "g", h: "h" },
    events: {
      start: "搜索树的根",
      expand: "扩展：接着尝试它的走法",
      add: "加入队列",
      seen: "之前见过，丢弃",
      stale: "已有更短的路线，跳过",
      cut: "剪枝",
      backtrack: "走法都试过了，回溯",
      found: "到达目标，或两端相遇",
      "ruled-out": "这一层或这个上界无解",
      solved: "解出，g 是解的步数",
      "beyond-limit": "上限之内没有找到解",
      "out-of-memory": "内存不足",
      failed: "公式算不出数",
    },
  },
);
