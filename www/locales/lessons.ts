// The lessons' text. tests/browser/search-lessons.spec.ts checks each count that it quotes against the real search.
import { translated } from "./language.js";

export const lessonStrings = translated(
  {
    heading: "Lessons",
    present: "Present",
    copyLink: "Copy link",
    previous: "Previous page",
    next: "Next page",
    close: "Close the lesson",
    leave: "Leave presenter mode",
    labTitle: "Search lab",
    presenterHelp: "Page Down goes through the lessons, Page Up goes back, and Escape exits.",
    welcome: "This tree is A* on its way to a shortest solution. Press Step to continue it.",
    start: "Start lesson 1",
    wholeLab: "Show the whole lab",
    ask: "Ask the class:",
    unknown: (name: string) => `This link names a lesson "${name}" that does not exist, so the lab is shown instead.`,
    lessons: {
      seen: {
        name: "Seen boards",
        title: "Why remember seen boards?",
        question: "Why can discarding a duplicate never lose the shortest solution?",
      },
      memory: {
        name: "Memory",
        title: "Running out of memory, and meeting in the middle",
        question: "On page 1, depths 9 and 10 held 17,873 and 44,474 boards. How many will depth 20 hold?",
      },
      deepening: {
        name: "Deepening",
        title: "Iterative deepening, bound by bound",
        question: "How much of the work is in the last bound?",
      },
      estimate: {
        name: "Estimates",
        title: "How an estimate helps",
        question: "Why does each misplaced knight cost a move?",
      },
      overestimate: {
        name: "Overestimates",
        title: "Counting the empty square overestimates",
        question: "Which test case would catch this?",
      },
      sorting: {
        name: "Sorting",
        title: "Sorting children, and skipping the undo move",
        question: "Is sorting worth it on a judge's file of mostly unsolvable boards?",
      },
      greedy: { name: "Greedy", title: "Greedy search, A* and weighted A*", question: "Which weight makes A* greedy?" },
      admissible: {
        name: "Admissible?",
        title: "Is it admissible?",
        question: "Why does consistent imply admissible, if h = 0 at the goal?",
      },
    },
    paragraphs: {
      puzzle:
        "A move jumps any knight into the empty square. We want the fewest moves from this board to the goal. The marked knights are the ones out of place.",
      layers:
        "Breadth-first search keeps a queue, its frontier. It takes the board at the front, makes each move from it, and puts the new boards at the back.",
      undo: "Every move can be undone, so each board leads straight back to its parent. This search does not notice. The dashed frames show the same board as the newest one.",
      remember:
        "The same search, now with a hash set of the boards it has seen. A board that is in the set is discarded, so it is never expanded again.",
      shortest:
        "One depth is finished before the next begins, so the first solution found is a shortest one. Discarding duplicates cannot lose it.",
      seenComparison:
        "Both searches on a harder board. Each duplicate that is kept adds a whole subtree of duplicates, so the difference grows with every move.",
      growth:
        "A much harder board, searched only as far as the limit. Bars that rise steadily on a log scale mean that each depth multiplies the one before.",
      runsOut:
        "Now with no limit. Breadth-first search has to keep every board it has seen, and it may use 256 MiB. Will it get to the goal? Watch “Peak stored”.",
      bothEnds:
        "Back to the small board. Moves can be undone, so we can search from the goal too: one tree grows down from the start, and one grows up from the goal.",
      meet: "As soon as one side reaches a board that the other has seen, the two paths join into a shortest solution. Each tree needs only about half the depth.",
      bidirectionalHard:
        "The board that ran out of memory, searched from both ends. Two shallow trees are far smaller than one deep one. What is “Peak stored” now?",
      bidirectionalComparison:
        "On a board that both can finish, compare what they store. Meeting in the middle delays the memory problem, but it still keeps every board it sees.",
      bound:
        "Depth-first search keeps only the path it is on, but might never finish. So give it a bound: try no moves at all, then one move, then two.",
      stack:
        "Each bound restarts the search. Watch the stack: it grows to the bound and shrinks again. The tree is only an illustration; the search does not store it.",
      firstBound:
        "Every lower bound has failed, so the first solution found is a shortest one. The only repeat that is avoided is undoing the last move.",
      deepeningComparison:
        "On a harder board, the trade-off: iterative deepening stores almost nothing, but expands the same boards again, in each bound and by different routes.",
      misplaced:
        "A move shifts one knight, so each misplaced knight needs at least one more move. Their number is a heuristic, h: an estimate of the moves left. It is never too high, so it is called admissible.",
      cut: "IDA* adds the estimate, h, to the moves so far, g. If the sum is more than the bound, no solution within the bound uses this path, so it backtracks.",
      fewer:
        "The next bound succeeds. This is the solution that iterative deepening found, but compare the size of the tree, and the count of boards expanded.",
      astar:
        "A* uses the same sum, f = g + h, to order a queue, and always expands the lowest. It never restarts, but like breadth-first search it keeps every board.",
      estimateComparison:
        "A harder board with no estimate, then misplaced knights in IDA* and in A*, then the pattern tables of this site's solver. A more accurate estimate cuts off branches sooner.",
      differing:
        "A tempting shortcut is to count the squares that differ from the goal, the empty one too. We know this board's solution, and the limit just allows it.",
      tooHigh:
        "Look at this board: one knight is misplaced, and one jump would finish. But two squares differ, so the estimate is too high and the board is cut off.",
      wrongVerdict:
        "The answer is wrong. This bug is easy to miss: with a higher limit the answer is right. It appears only when a board needs exactly the limit.",
      repair:
        "The usual fix is to subtract one. At most one differing square is empty. Each of the others holds a misplaced knight, which needs a move, so this is admissible.",
      verdicts:
        "The judges' own sample, with the limit set to its answer. Expanding fewer boards is useless if the answer is wrong.",
      unsorted:
        "IDA* tries moves in reading order, so even with the right bound it tries some unpromising boards before it finds the solution. The count includes the earlier bound that failed.",
      sorted:
        "Sorted by estimate, the most promising child goes first. That can reach the goal sooner, but every expansion now needs a sort.",
      sortingSolves:
        "On a harder board, sorting cuts the boards expanded from 7,369 to 4,012, all in the last bound. Counts are exact. Each time is the whole search, measured now on this computer, and it varies.",
      sortingFails:
        "This board has no solution within the limit. A bound that fails visits the same boards in any order, so both expand 33,442. The times differ only by the cost of sorting and by noise: run it again to tell which.",
      undoAllowed:
        "Back to the small board. So far IDA* has skipped the move that undoes the last one. Many contest programs do not: here that move has just led back to the start.",
      undoComparison:
        "A typical contest program, on the judges' sample that needs more than 15 moves. One line that skips the undo move cuts 7,694 boards to 2,914, and it helps in bounds that fail too.",
      greedy:
        "Greedy best-first search always expands the board with the lowest heuristic, h: the one that looks nearest to the goal. It ignores g, the moves made so far.",
      greedyLong:
        "It returns the first solution that it finds, however long the path is. Here it expands only 11 boards, and its solution has 8 moves.",
      astarShortest:
        "A* on the same board orders by f = g + h, so longer paths rank lower. It expands 32 boards, but with an admissible heuristic its first solution is a shortest one: 6 moves.",
      astarCost:
        "Now a new start, 12 moves from the goal. Before it can stop, A* has to expand every board whose f is less than the length of the solution. In all it expands 182.",
      weighted:
        "Weighted A* on the same start orders by g + w × h, here with w = 2. It expands only 16 boards, but takes 14 moves. Its solution is at most w times the shortest.",
      tradeOff:
        "A third start, harder again. The weight sets the trade-off: w = 1 is A*, and a higher w acts more like greedy search. How many boards are saved, and how many moves does that cost?",
      definitions:
        "The lab knows the true distance of every board, so it can test a heuristic on each, nearest first. One counterexample is enough. Here is lesson 5's mistake.",
      sample:
        "A higher heuristic cuts off more, so try 1.2 times the misplaced knights. Only boards within the limit are checked. Is the heuristic admissible?",
      counterexample:
        "The same heuristic, with a higher limit. Almost every board passes, so random tests would miss this. A proof needs an argument or a check of every board.",
      inconsistent:
        "A lower heuristic: h = floor(1.1 × misplaced). It is not consistent, so A* may expand a board twice. Wait until every board is checked: it is admissible all the same. Consistent is the stronger property.",
      proof:
        "Back to h = misplaced, on every board. A move shifts one knight, so you can predict both results. The gap between the lines is what a better heuristic could gain.",
    },
  },
  {
    heading: "课程",
    present: "演示",
    copyLink: "复制链接",
    previous: "上一页",
    next: "下一页",
    close: "关闭课程",
    leave: "退出演示",
    labTitle: "搜索实验室",
    presenterHelp: "按 Page Down 依次讲解各课，按 Page Up 返回，按 Esc 退出。",
    welcome: "这棵树是正在寻找最短解的 A*。按“单步”让它继续。",
    start: "从第 1 课开始",
    wholeLab: "显示完整的实验室",
    ask: "课堂提问：",
    unknown: (name) => `链接指向的课程“${name}”不存在，因此显示实验室。`,
    lessons: {
      seen: { name: "判重", title: "为什么要记住见过的棋盘？", question: "为什么丢弃重复的棋盘绝不会漏掉最短解？" },
      memory: {
        name: "内存",
        title: "内存耗尽与双向搜索",
        question: "第 1 页里，第 9 层和第 10 层分别有 17,873 和 44,474 个棋盘。第 20 层会有多少个？",
      },
      deepening: { name: "迭代加深", title: "迭代加深：逐个上界地搜", question: "最后一个上界占了多少工作量？" },
      estimate: { name: "估价", title: "估价函数带来了什么", question: "为什么每个错位的骑士至少要花一步？" },
      overestimate: { name: "高估", title: "把空位也算上就会高估", question: "什么样的测试数据能发现这个错误？" },
      sorting: {
        name: "排序",
        title: "给子节点排序，以及不走回头路",
        question: "如果评测数据里大多是无解的棋盘，排序还值得吗？",
      },
      greedy: { name: "贪心", title: "贪心搜索、A* 与加权 A*", question: "权重取多大，A* 就成了贪心搜索？" },
      admissible: {
        name: "可采纳性",
        title: "它是可采纳的吗？",
        question: "如果目标处 h = 0，为什么一致就必然可采纳？",
      },
    },
    paragraphs: {
      puzzle: "每一步让任意一个骑士跳进空位。我们要用最少的步数把这个棋盘变成目标。带标记的是错位的骑士。",
      layers: "广度优先搜索维护一个队列：取出队首的棋盘，尝试它的每种走法，再把得到的棋盘放到队尾。",
      undo: "每一步都可以退回，所以每个棋盘都能直接回到它的父节点，而这个搜索毫无察觉。虚线框里的棋盘与最新的那个完全相同。",
      remember: "同样的搜索，这次用哈希集合记住见过的棋盘。已在集合里的棋盘会被丢弃，它下面也就不会再长出任何东西。",
      shortest: "搜完一层才进入下一层，所以最先找到的解一定最短。丢弃重复的棋盘不会漏掉它。",
      seenComparison: "在更难的棋盘上比较两种搜索。每留下一个副本，就会长出一整棵副本的树，所以步数越多，差距越大。",
      growth: "一个难得多的棋盘，只搜到步数上限为止。柱子在对数刻度上稳步升高，说明每一层都是上一层的若干倍。",
      runsOut:
        "现在去掉上限。广度优先搜索必须保存见过的每个棋盘，而它最多可用 256 MiB。它能到达目标吗？请看“存储峰值”。",
      bothEnds: "回到小棋盘。每一步都可以退回，所以也能从目标开始搜：一棵树从起点向下长，另一棵从目标向上长。",
      meet: "一端一旦得到另一端见过的棋盘，两条路线就连成一个最短解。每棵树只需要大约一半的深度。",
      bidirectionalHard: "刚才耗尽内存的棋盘，改为从两端搜索。两棵浅的树比一棵深的树小得多。现在的“存储峰值”是多少？",
      bidirectionalComparison:
        "在两者都能搜完的棋盘上，比较它们的存储量。双向搜索推迟了内存问题，但它仍要保存见过的每个棋盘。",
      bound: "深度优先搜索只保存当前的路线，却可能永远走不到头。所以给它一个上界：先试零步，再试一步，再试两步。",
      stack: "每个上界都从头搜起。请看栈：它涨到上界，又缩回去。这棵树是画给我们看的，搜索本身早已忘了它。",
      firstBound: "更小的上界都失败了，所以最先找到的解一定最短。它唯一避免的重复，是立刻退回上一步。",
      deepeningComparison:
        "换一个更难的棋盘来看这种交换：迭代加深几乎不占内存，代价是在每个上界里、沿不同的路线反复扩展同样的棋盘。",
      misplaced:
        "一步只移动一个骑士，所以每个错位的骑士至少还要一步。错位骑士的个数就是一个启发函数 h，即对剩余步数的估价。它绝不偏高，所以称为可采纳的。",
      cut: "IDA* 把估价 h 加到已走步数 g 上。如果总和大于上界，这条路上就不会有上界之内的解，于是立刻回头。",
      fewer: "下一个上界成功了。这正是迭代加深找到的解，但请比较树的大小和扩展的棋盘数。",
      astar:
        "A* 用同样的总和 f = g + h 给队列排序，总是扩展总和最小的棋盘。它从不重新开始，但和广度优先搜索一样要保存每个棋盘。",
      estimateComparison:
        "在更难的棋盘上依次是：不用估价，IDA* 和 A* 用错位骑士数，以及本站求解器的模式表。估价越接近真实步数，剪枝就越早。",
      differing: "一个诱人的捷径是数出与目标不同的格子，连空位也算上。我们已经知道这个棋盘的解，而步数上限恰好够用。",
      tooHigh: "请看这个棋盘：只有一个骑士错位，再跳一步就完成。但有两个格子不同，估价偏高，于是它被剪掉了。",
      wrongVerdict: "结论是错的。这个错误很隐蔽：上限再大一点，答案就是对的；只有所需步数恰好等于上限时它才暴露。",
      repair:
        "常见的修正是减一。不同的格子里至多一个是空位，其余都站着错位的骑士，每个至少要走一步，所以这个估价绝不偏高。",
      verdicts: "评测题自带的样例，上限恰好设为它的答案。结论错了，扩展的棋盘再少也没有意义。",
      unsorted:
        "IDA* 按阅读顺序尝试走法，所以即使上界正确，它也会先看一些差的棋盘，然后才找到路。计数包括之前失败的那个上界。",
      sorted: "按估价排序后，最有希望的子节点先试。这可能更早到达目标，但每次扩展都要付出排序的代价。",
      sortingSolves:
        "在更难的棋盘上，排序把扩展的棋盘从 7,369 个减到 4,012 个，省下的全在最后一个上界里。个数是精确的；用时是整个搜索此刻在这台电脑上的实测值，每次都会不同。",
      sortingFails:
        "这个棋盘在上限之内无解。失败的上界无论按什么顺序都要访问同样的棋盘，所以两者都扩展 33,442 个。用时的差别只能是排序的开销或测量误差。重新运行，就能分辨。",
      undoAllowed:
        "回到小棋盘。到目前为止，IDA* 总是跳过退回上一步的走法。许多竞赛程序并不跳过：这里，这一步刚刚又走回了起点。",
      undoComparison:
        "一个典型的竞赛程序，用的是需要 15 步以上的那个评测样例。只加一行跳过回头路，扩展的棋盘就从 7,694 个减到 2,914 个，而且在失败的上界里同样有效。",
      greedy: "贪心最佳优先搜索总是扩展启发函数 h 最小的棋盘，也就是看起来离目标最近的那个。它不考虑已走步数 g。",
      greedyLong: "它碰到第一个解就接受，不管这条路有多长。这里它只扩展了 11 个棋盘，得到的解是 8 步。",
      astarShortest:
        "同一个棋盘，A* 按 f = g + h 选择，所以绕路要付出代价。它扩展了 32 个棋盘，但只要启发函数可采纳，它的第一个解就是最短的：6 步。",
      astarCost:
        "现在换一个起点，它距目标 12 步。凡是 f 小于解的长度的棋盘，A* 都必须先扩展，然后才能停下。它一共扩展了 182 个。",
      weighted:
        "同一个起点，加权 A* 按 g + w × h 选择，这里 w = 2。它只扩展了 16 个棋盘，却走了 14 步。它的解至多是最短解的 w 倍。",
      tradeOff:
        "第三个起点，又更难一些。权重决定取舍：w = 1 是 A*，w 越大就越像贪心搜索。省下了多少棋盘，又多走了几步？",
      definitions:
        "实验室知道每个棋盘的真实步数，所以能由近到远逐个检验启发函数。一个反例就足以否定。这里是第 5 课的那个错误。",
      sample: "启发函数越大，剪枝越多，那就试试比错位骑士数多两成。这里只检验了上限之内的棋盘。它是可采纳的吗？",
      counterexample:
        "同一个启发函数，检验得更远一些。几乎所有棋盘都能通过，所以随机测试发现不了。测试只能否定；要证明，得查遍所有棋盘，或者给出论证。",
      inconsistent:
        "换一个小一点的启发函数：h = floor(1.1 × misplaced)。它不一致，所以 A* 可能把同一个棋盘扩展两次。等全部棋盘检验完：它仍然是可采纳的。可见一致是更强的条件。",
      proof:
        "回到 h = misplaced，检验全部棋盘。一步只移动一个骑士，所以两个结论都可以预见。两条线之间的差距，就是更好的启发函数还能争取的。",
    },
  },
);

export type LessonStrings = (typeof lessonStrings)["en"];
