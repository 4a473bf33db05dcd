// SCOI programs in C++ and Python. Their arguments switch on habits that real contest programs have.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { scratchFolder } from "./programs.js";

/** For a test that needs a compiler or an interpreter: `test("…", needs("g++"), …)`. */
export function needs(program) {
  const isMissing = process.platform === "win32" || spawnSync(program, ["--version"]).status !== 0;
  return { skip: isMissing && `needs ${program} on a Unix system` };
}

const CPP_SOURCE = String.raw`
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

const char *goal = "111110111100*110000100000";
char board[32];
int path[16];

bool search(int empty, int depth, int bound) {
  int misplaced = 0;
  for (int i = 0; i < 25; i++) misplaced += i != empty && board[i] != goal[i];
  if (misplaced == 0 || depth + misplaced > bound) return misplaced == 0;
  for (int from = 0; from < 25; from++) {
    if (abs((from / 5 - empty / 5) * (from % 5 - empty % 5)) != 2) continue;
    path[depth] = from;
    std::swap(board[from], board[empty]);
    if (search(from, depth + 1, bound)) return true;
    std::swap(board[from], board[empty]);
  }
  return false;
}

int main(int argc, char **argv) {
  auto argument = [&](const char *name) {
    for (int i = 1; i < argc; i++) if (!strcmp(argv[i], name)) return i;
    return 0;
  };
  if (int i = argument("in")) freopen(argv[i + 1], "r", stdin);
  if (int i = argument("out")) freopen(argv[i + 1], "w", stdout);
  int cases = 0;
  scanf("%d", &cases);
  while (cases--) {
    for (int row = 0; row < 5; row++) scanf("%s", board + 5 * row);
    int moves = 0;
    while (moves <= 15 && !search(strchr(board, '*') - board, 0, moves)) moves++;
    if (moves > 15) moves = -1;
    printf("%d", moves);
    for (int i = 0; i < moves && argument("moves"); i++) printf(" %c%d", 'a' + path[i] % 5, 5 - path[i] / 5);
    printf("\n");
  }
  if (argument("ide")) printf("\nProcess returned 0 (0x0)   execution time : 0.012 s\n");
}
`;

let compiled = "";

/** The path of the C++ program. Its arguments: `in FILE` and `out FILE` call freopen; `moves`; `ide`. */
export function compile() {
  if (compiled) return compiled;
  compiled = join(scratchFolder(), "mine");
  execFileSync("g++", ["-std=c++11", "-O1", "-w", "-x", "c++", "-o", compiled, "-"], { input: CPP_SOURCE });
  return compiled;
}

/** Knows only boards within one move, and raises on others. `file` opens a file; `caught` prints the traceback. */
export const PYTHON_SOURCE = `
import sys, traceback

def main():
    rows = (open("absent-knight.in") if "file" in sys.argv else sys.stdin).read().split()[1:]
    for start in range(0, len(rows), 5):
        differing = sum(a != b for a, b in zip("".join(rows[start:start + 5]), "111110111100*110000100000"))
        print([0, 1, 1][differing], flush=True)

try:
    main()
except IndexError:
    if "caught" not in sys.argv:
        raise
    traceback.print_exc(file=sys.stdout)
`;
