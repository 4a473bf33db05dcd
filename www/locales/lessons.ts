// The lessons' text. A paragraph that quotes a figure is a function of the final states of its page's searches.
import type { Round, State } from "../generated/core.js";
import { translated } from "./language.js";

const number = (value: number): string => value.toLocaleString("en");
const lastTwo = (rounds: Round[]): number => rounds.slice(-2).reduce((total, { expanded }) => total + expanded, 0);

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
    welcomeTitle: "How does a computer find the shortest solution?",
    welcome: "Short lessons, from breadth-first search to our own solver. Each page runs a real search.",
    start: "Start lesson 1",
    wholeLab: "Show the whole lab",
    ask: "Ask the class:",
    unknown: (name: string) => `This link names a lesson "${name}" that does not exist.`,
    lessons: {
      seen: {
        name: "Seen boards",
        title: "Why remember seen boards, and how?",
        question: "Why can discarding a duplicate never lose the shortest solution?",
      },
      memory: {
        name: "Memory",
        title: "Running out of memory, and meeting in the middle",
        question: "Going by the bars on page 1, how many boards will depth 20 hold?",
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
      bounds: {
        name: "Bounds",
        title: "Is a binary search on the bound quicker?",
        question: "What happens to each search if the limit is raised?",
      },
      solver: {
        name: "Our solver",
        title: "Why is Solve instant?",
        question: "Why not build the largest table first, every time?",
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
      goodHash:
        "How is a board found in the set? A contest write-up hashes its characters with BKDR, and chains together the boards that land in one bucket. A lookup reads one chain, and these are all short.",
      badHash:
        "The same search, but the hash just adds up the characters. Every board has the same characters, so all land in one chain, and each new board is compared with every earlier one. Watch it slow down.",
      hashComparison:
        "All three find the same boards in the same order, so the write-up is right that the lookup is the crux. But BKDR is not special: base 10, which also depends on where each character is, needs nearly as few comparisons.",
      growth:
        "A much harder board, searched only as far as the limit. Bars that rise steadily on a log scale mean that each depth multiplies the one before.",
      runsOut:
        "Now with no limit. Breadth-first search has to keep every board it has seen, and its memory is limited. Will it get to the goal? Watch “Peak stored”.",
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
        "Every smaller bound has failed, so the first solution found is a shortest one. The only repeat that is avoided is undoing the last move.",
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
      update:
        "There is no need to count again after each move. Only two squares change: h falls by one if the knight leaves a wrong square, and rises by one if it lands on one. That takes constant time.",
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
      sortingSolves: (plain: State, sorted: State) =>
        `A contest write-up found that sorting made its program slower. That is not always so: here sorting cuts the boards expanded from ${number(plain.expanded)} to ${number(sorted.expanded)}, all in the last bound. The price is the comparisons.`,
      sortingFails: (_: State, sorted: State) =>
        `This board has no solution within the limit. A bound that fails visits the same boards in any order, so both expand ${number(sorted.expanded)}, and the ${number(sorted.sortComparisons)} comparisons are wasted. Ours compare small integers, so their time can be lost in the noise: run it again.`,
      undoAllowed:
        "Back to the small board. So far IDA* has skipped the move that undoes the last one. Many contest programs do not: here that move has just led back to the start.",
      undoComparison: (allowed: State, skipped: State) =>
        `A typical contest program, on the judges' sample that is beyond the limit. One line that skips the undo move cuts ${number(allowed.expanded)} boards to ${number(skipped.expanded)}. Unlike sorting, it helps in bounds that fail.`,
      sortingSet:
        "One board proves nothing, so here is a whole file of boards beyond the limit. Sorting saves nothing on any of them, and only adds comparisons. On such a file the write-up is right; how much slower it is depends on what a comparison costs.",
      greedy:
        "Greedy best-first search always expands the board with the lowest heuristic, h: the one that looks nearest to the goal. It ignores g, the moves made so far.",
      greedyLong: ({ expanded, distance }: State) =>
        `It returns the first solution that it finds, however long the path is. Here it expands only ${expanded} boards, and its solution has ${distance} moves.`,
      astarShortest: ({ expanded, distance }: State) =>
        `A* on the same board orders by f = g + h, so longer paths rank lower. It expands ${expanded} boards, but with an admissible heuristic its first solution is a shortest one: ${distance} moves.`,
      astarCost: ({ expanded, distance }: State) =>
        `Now a new start, ${distance} moves from the goal. Before it can stop, A* has to expand every board whose f is less than the length of the solution. In all it expands ${expanded}.`,
      weighted: ({ expanded, distance }: State) =>
        `Weighted A* on the same start orders by g + w × h, here with w = 2. It expands only ${expanded} boards, but takes ${distance} moves. Its solution is at most w times the shortest.`,
      tradeOff:
        "A third start, harder again. The weight sets the trade-off: w = 1 is A*, and a higher w acts more like greedy search. How many boards are saved, and how many moves does that cost?",
      definitions:
        "The lab knows the true distance of every board, so it can test a heuristic on each, nearest first. One counterexample is enough. Here is lesson 5's mistake.",
      sample:
        "A higher heuristic cuts off more, so try h = floor(1.2 × misplaced): a fifth more, rounded down. Only boards within the limit are checked, and they all pass. Is it admissible?",
      counterexample:
        "The same heuristic, with a higher limit. Almost every board passes, so random tests would miss this. A proof needs an argument or a check of every board.",
      inconsistent:
        "A lower heuristic: h = floor(1.1 × misplaced). It is not consistent, so A* may expand a board twice. Wait until every board is checked: it is admissible all the same. Consistent is the stronger property.",
      proof:
        "Back to h = misplaced, on every board. A move shifts one knight, so you can predict both results. The gap between the lines is what a better heuristic could gain.",
      linearBounds: ({ perBound, expanded }: State) =>
        `IDA* starts with the bound at h, and raises it by one. Most of the work comes late: the last two bounds expand ${number(lastTwo(perBound))} of the ${number(expanded)} boards. Could we skip the others?`,
      binaryBounds:
        "A contest write-up tries a binary search between zero and the limit, and says that it costs about the same. It tries fewer bounds. But it skips only cheap ones, and here it tries one above the answer.",
      binaryHolds:
        "With the write-up's own settings, the claim holds for boards beyond the limit. Every bound fails, so both must finish the highest ones, and those are nearly all the work.",
      binaryFails:
        "The claim fails for these boards, which are within the limit. Binary search overshoots into a larger tree, and must then come back down to prove that its solution is a shortest one.",
      weakEstimate: ({ perBound, distance }: State) =>
        `Solve is IDA* too, so why is it so quick? Counting misplaced knights gives h = ${perBound[0]?.bound} here, but the board takes ${distance} moves. Each move that h misses is one more bound, and a few times the work.`,
      patternTable:
        "A pattern table forgets detail. It splits the squares into groups, and keeps only the empty square and the number of black knights in each group. That puzzle is small enough to store the distance of every position.",
      patternMove:
        "Every real solution also solves the smaller puzzle, so no lookup is ever too high, and we can take the highest. A move changes at most two counts in each table, so the next lookups are cheap.",
      strongEstimate: ({ perBound, expanded }: State) =>
        `The same board and the same IDA*, with those lookups as h. The first bound is now ${perBound[0]?.bound}, and the whole search expands ${number(expanded)} boards. Compare that with page 1.`,
      nearTable:
        "For hard boards the solver also stores the exact distance of every board near the goal, so that the search can stop at the edge of that table. A small table saves almost nothing, as few branches get that near. A large one saves nearly all.",
      realSolver:
        "The real solver on a set of hard boards. It starts with no tables, builds each only when searching has cost enough to justify it, and keeps them for the next board. On an easy board it builds none.",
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
    welcomeTitle: "计算机怎样找到最短解？",
    welcome: "几节短课，从广度优先搜索讲到本站的求解器。每一页都是真实运行的搜索。",
    start: "从第 1 课开始",
    wholeLab: "显示完整的实验室",
    ask: "课堂提问：",
    unknown: (name) => `链接指向的课程“${name}”不存在。`,
    lessons: {
      seen: {
        name: "判重",
        title: "为什么要记住见过的棋盘？怎样记？",
        question: "为什么丢弃重复的棋盘绝不会漏掉最短解？",
      },
      memory: {
        name: "内存",
        title: "内存耗尽与双向搜索",
        question: "照第 1 页的柱子推算，第 20 层会有多少个棋盘？",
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
      bounds: { name: "二分上界", title: "二分上界会更快吗？", question: "如果把步数上限调大，两种搜索各会怎样？" },
      solver: { name: "求解器", title: "“求解”为什么一瞬间就完成？", question: "为什么不每次都先把最大的表建好？" },
    },
    paragraphs: {
      puzzle: "每一步让任意一个骑士跳进空位。我们要用最少的步数把这个棋盘变成目标。带标记的是错位的骑士。",
      layers: "广度优先搜索维护一个队列：取出队首的棋盘，尝试它的每种走法，再把得到的棋盘放到队尾。",
      undo: "每一步都可以退回，所以每个棋盘都能直接回到它的父节点，而这个搜索毫无察觉。虚线框里的棋盘与最新的那个完全相同。",
      remember: "同样的搜索，这次用哈希集合记住见过的棋盘。已在集合里的棋盘会被丢弃，它下面也就不会再长出任何东西。",
      shortest: "搜完一层才进入下一层，所以最先找到的解一定最短。丢弃重复的棋盘不会漏掉它。",
      seenComparison: "在更难的棋盘上比较两种搜索。每留下一个副本，就会长出一整棵副本的树，所以步数越多，差距越大。",
      goodHash:
        "怎样在集合里找到一个棋盘？有一篇题解用 BKDR 对棋盘的字符求哈希，再把落在同一个桶里的棋盘串成链。每次查找只读一条链，而这些链都很短。",
      badHash:
        "同样的搜索，但哈希只是把字符加起来。每个棋盘的字符都一样，所以全都落进同一条链，每个新棋盘都要和之前所有的棋盘比较。请看它越来越慢。",
      hashComparison:
        "三者按同样的顺序找到同样的棋盘，可见题解说得对：关键在于判重。但 BKDR 并不特殊：十进制哈希同样与字符的位置有关，比较次数也差不多一样少。",
      growth: "一个难得多的棋盘，只搜到步数上限为止。柱子在对数刻度上稳步升高，说明每一层都是上一层的若干倍。",
      runsOut: "现在去掉上限。广度优先搜索必须保存见过的每个棋盘，而内存是有限的。它能到达目标吗？请看“存储峰值”。",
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
      update:
        "不必每走一步都重数一遍。一步只改变两个格子：骑士离开错误的格子，h 减一；落到错误的格子，h 加一。这只需常数时间。",
      differing: "一个诱人的捷径是数出与目标不同的格子，连空位也算上。我们已经知道这个棋盘的解，而步数上限恰好够用。",
      tooHigh: "请看这个棋盘：只有一个骑士错位，再跳一步就完成。但有两个格子不同，估价偏高，于是它被剪掉了。",
      wrongVerdict: "结论是错的。这个错误很隐蔽：上限再大一点，答案就是对的；只有所需步数恰好等于上限时它才暴露。",
      repair:
        "常见的修正是减一。不同的格子里至多一个是空位，其余都站着错位的骑士，每个至少要走一步，所以这个估价绝不偏高。",
      verdicts: "评测题自带的样例，上限恰好设为它的答案。结论错了，扩展的棋盘再少也没有意义。",
      unsorted:
        "IDA* 按阅读顺序尝试走法，所以即使上界正确，它也会先看一些差的棋盘，然后才找到路。计数包括之前失败的那个上界。",
      sorted: "按估价排序后，最有希望的子节点先试。这可能更早到达目标，但每次扩展都要付出排序的代价。",
      sortingSolves: (plain, sorted) =>
        `有一篇题解发现，排序反而让程序变慢。这并不总是成立：这里排序把扩展的棋盘从 ${number(plain.expanded)} 个减到 ${number(sorted.expanded)} 个，省下的全在最后一个上界里。代价是排序的比较次数。`,
      sortingFails: (_, sorted) =>
        `这个棋盘在上限之内无解。失败的上界无论按什么顺序都要访问同样的棋盘，所以两者都扩展 ${number(sorted.expanded)} 个，排序的 ${number(sorted.sortComparisons)} 次比较全都白费。我们比较的只是小整数，这点用时可能被测量误差盖过：请重新运行看看。`,
      undoAllowed:
        "回到小棋盘。到目前为止，IDA* 总是跳过退回上一步的走法。许多竞赛程序并不跳过：这里，这一步刚刚又走回了起点。",
      undoComparison: (allowed, skipped) =>
        `一个典型的竞赛程序，用的是超出上限的那个评测样例。只加一行跳过回头路，扩展的棋盘就从 ${number(allowed.expanded)} 个减到 ${number(skipped.expanded)} 个。与排序不同，它在失败的上界里同样有效。`,
      sortingSet:
        "一个棋盘说明不了问题，所以这里是一整组超出上限的棋盘。排序在哪个棋盘上都没有省下什么，只是多了比较。对这样的数据，题解是对的；至于慢多少，要看一次比较有多贵。",
      greedy: "贪心最佳优先搜索总是扩展启发函数 h 最小的棋盘，也就是看起来离目标最近的那个。它不考虑已走步数 g。",
      greedyLong: ({ expanded, distance }) =>
        `它碰到第一个解就接受，不管这条路有多长。这里它只扩展了 ${expanded} 个棋盘，得到的解是 ${distance} 步。`,
      astarShortest: ({ expanded, distance }) =>
        `同一个棋盘，A* 按 f = g + h 选择，所以绕路要付出代价。它扩展了 ${expanded} 个棋盘，但只要启发函数可采纳，它的第一个解就是最短的：${distance} 步。`,
      astarCost: ({ expanded, distance }) =>
        `现在换一个起点，它距目标 ${distance} 步。凡是 f 小于解的长度的棋盘，A* 都必须先扩展，然后才能停下。它一共扩展了 ${expanded} 个。`,
      weighted: ({ expanded, distance }) =>
        `同一个起点，加权 A* 按 g + w × h 选择，这里 w = 2。它只扩展了 ${expanded} 个棋盘，却走了 ${distance} 步。它的解至多是最短解的 w 倍。`,
      tradeOff:
        "第三个起点，又更难一些。权重决定取舍：w = 1 是 A*，w 越大就越像贪心搜索。省下了多少棋盘，又多走了几步？",
      definitions:
        "实验室知道每个棋盘的真实步数，所以能由近到远逐个检验启发函数。一个反例就足以否定。这里是第 5 课的那个错误。",
      sample:
        "启发函数越大，剪枝越多，那就试试 h = floor(1.2 × misplaced)：多两成，再向下取整。这里只检验了上限之内的棋盘，它们都通过了。它是可采纳的吗？",
      counterexample:
        "同一个启发函数，检验得更远一些。几乎所有棋盘都能通过，所以随机测试发现不了。测试只能否定；要证明，得查遍所有棋盘，或者给出论证。",
      inconsistent:
        "换一个小一点的启发函数：h = floor(1.1 × misplaced)。它不一致，所以 A* 可能把同一个棋盘扩展两次。等全部棋盘检验完：它仍然是可采纳的。可见一致是更强的条件。",
      proof:
        "回到 h = misplaced，检验全部棋盘。一步只移动一个骑士，所以两个结论都可以预见。两条线之间的差距，就是更好的启发函数还能争取的。",
      linearBounds: ({ perBound, expanded }) =>
        `IDA* 从 h 开始，每次把上界加一。工作量集中在后面：${number(expanded)} 个棋盘里，最后两个上界就扩展了 ${number(lastTwo(perBound))} 个。能不能跳过其余的上界？`,
      binaryBounds:
        "有一篇题解在零和上限之间二分上界，并说两者用时差不多。二分尝试的上界更少，但跳过的都是便宜的，而且这里还试了一个比答案更大的上界。",
      binaryHolds:
        "换成题解自己的设置：对超出上限的棋盘，这个说法成立。每个上界都会失败，所以两者都得搜完最大的几个上界，而那几乎就是全部的工作。",
      binaryFails:
        "对这些上限之内的棋盘，这个说法不成立。二分会越过答案，搜进一棵更大的树，然后还得退回来，证明找到的解是最短的。",
      weakEstimate: ({ perBound, distance }) =>
        `“求解”用的也是 IDA*，它为什么这么快？这里数错位的骑士得到 h = ${perBound[0]?.bound}，实际却要 ${distance} 步。h 每少算一步，就多一个上界，工作量也要翻几倍。`,
      patternTable:
        "模式表舍弃细节：它把格子分成几组，只记空位在哪里、每组有几个黑骑士。这个简化的问题足够小，可以把每个局面的步数都存下来。",
      patternMove:
        "真正的解也一定能解开简化的问题，所以查到的值绝不偏高，可以取其中最大的。一步在每张表里至多改变两个计数，所以再次查表很便宜。",
      strongEstimate: ({ perBound, expanded }) =>
        `同一个棋盘，同样的 IDA*，改用查表的结果作为 h。第一个上界变成了 ${perBound[0]?.bound}，整个搜索只扩展 ${number(expanded)} 个棋盘。请和第 1 页比较。`,
      nearTable:
        "对很难的棋盘，求解器还会存下目标附近每个棋盘的准确步数，搜索到了这张表的边缘就可以停下。小表几乎没有用，因为很少有分支能走得那么近；大表则几乎省掉了全部搜索。",
      realSolver:
        "真正的求解器在一组难题上的表现。它起初没有任何表，等搜索的开销大到值得时才建表，并留给下一个棋盘用。遇到简单的棋盘，它一张表也不建。",
    },
  },
);

export type LessonStrings = (typeof lessonStrings)["en"];
