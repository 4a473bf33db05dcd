import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { boards, distance } from "../../dist/index.js";
import { likelyCause } from "../../www/cli/test/failure.js";
import { spawnError } from "../../www/cli/test/start-error.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { compile, needs, PYTHON_SOURCE } from "../contest-programs.js";
import { unixOnly } from "../platform.js";
import { scratchFolder } from "../programs.js";
import { slow } from "../slow.js";

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli.js", "test", ...args], {
    encoding: "utf8",
  });
  return { status, stdout, stderr, boards: stdout.match(/([01*]{5}\/){4}[01*]{5}/g) ?? [] };
}

function runWithBug(format, bug, seconds = "30") {
  const program = [process.execPath, "tests/node/contest-program.mjs", format, bug];
  return run("--format", format, "--time-limit", seconds, "--", ...program);
}

/** Asserts that the command reports a failure that matches `pattern`, on boards at these distances. */
function assertFinds({ status, stdout, stderr, boards }, distances, pattern) {
  assert.deepEqual([status, stderr], [1, ""]);
  assert.match(stdout, pattern);
  assert.deepEqual(
    boards.map((board) => distance(board)),
    distances,
  );
}

test("a failing file is shrunk to one board, with the input, both outputs and the cause", () => {
  const { status, stdout } = runWithBug("uva", "solved");
  const lines = [
    "Wrong answer on a file of 13 boards within 4 moves, reduced to 1 board.",
    "Input:\n1\n11111\n01111\n00 11\n00001\n00000",
    `Case 1 is ${GOAL}, 0 moves away.`,
    "Expected:\nSolvable in 0 move(s).",
    "Yours:\nSolvable in 2 move(s).",
    "Likely cause: The solved board needs 0 moves. Test for the goal before the first move.\n",
  ];
  assert.deepEqual([status, stdout], [1, lines.join("\n\n")]);
});

test("the cause comes from the pattern of the whole file, not of the one board that is left", () => {
  assertFinds(runWithBug("scoi", "one-too-high"), [0], /Likely cause: Always one too high/);
});

test("the file for a program that keeps state is shrunk to two boards", () => {
  assertFinds(
    runWithBug("scoi", "keeps-best"),
    [1, 2],
    /Expected:\n1\n2\n\nYours:\n1\n1\n\nLikely cause: State is kept/,
  );
});

test("a program that prints endlessly is killed, and its output is truncated", () => {
  const result = runWithBug("scoi", "flood");
  assertFinds(result, [1], /^Too much output.*\(and [\d,]+ more lines\).*never ends/s);
  assert.ok(result.stdout.length < 1000);
});

test("a crash shows the program's standard error, as text", () => {
  assertFinds(
    runWithBug("scoi", "crash"),
    [2],
    /^Crash \(exit status 1\).*Standard error:.*out of ⟨U\+001B⟩\[31mrange/s,
  );
});

test("a program that hangs is stopped", slow, () => {
  assertFinds(runWithBug("scoi", "hang", "3"), [1], /^Time-out \(over 3 s\).*Likely cause: It hangs/s);
});

test("finds bugs that need the limit, a second line or a third case", slow, () => {
  assertFinds(runWithBug("uva", "counts-empty"), [10], /^Passed 209 boards within 4 moves.*Wrong only at the limit\./s);
  assertFinds(runWithBug("scoi", "no-line-end"), [1, 2], /Yours:\n12\n\nLikely cause: .*share a line/);
  assertFinds(runWithBug("scoi", "third-case"), [1, 1, 2], /State is kept/);
});

test("LightOJ's files of 100 cases catch a program that has room for 15", unixOnly, () => {
  // Shrinking starts the program over 100 times, so it is awk with a table of answers, which starts quickly.
  const table = [...boards({ limit: 4 })].map(
    ({ board, distance }) => `moves["${board.replace("*", " ")}/"] = ${distance}`,
  );
  const script = `BEGIN { ${table.join("; ")} }
    NR == 1 { if ($0 > 15) exit 3; next }
    { board = board $0 "/" }
    NR % 5 == 1 { print "Case " ++cases ": Solvable in " moves[board] " move(s)."; board = "" }`;
  const { status, stdout } = run("--format", "lightoj", "--time-limit", "30", "awk", script);
  assert.equal(status, 1);
  assert.match(stdout, /^Crash .* on a file of 100 .*, reduced to 16 boards.*Likely cause: It takes 16 cases to fail/s);
});

test("a file that times out is run once more", { skip: unixOnly.skip || slow.skip }, () => {
  // The first run hangs and the second is right. The later ones crash, which ends the test early.
  const script = 'echo >> "$0"; case $(($(wc -l < "$0"))) in 1) sleep 120;; 2) exec "$@";; *) exit 3;; esac';
  const program = [process.execPath, "tests/node/contest-program.mjs", "uva"];
  const counter = join(scratchFolder(), "runs");
  const { stdout } = run("--format", "uva", "--time-limit", "5", "sh", "-c", script, counter, ...program);
  assert.match(stdout, /^Passed 13 boards within 4 moves\.\nCrash/);
});

test("options end at the program's name, unless --format comes only after it", () => {
  const program = [process.execPath, "-p", "process.argv.slice(1).join()", "--", "-h", "--seed", "--format"];
  assert.match(run("--format", "scoi", "--time-limit", "30", ...program).stdout, /Yours:\n-h,--seed,--format\n/);
  assert.match(run("./absent", "--format", "uva").stderr, /Cannot start "\.\/absent"/);
  assert.match(run("--format", "uva", "--help").stdout, /Usage:/);
});

test("Windows' crash statuses have a cause, and a batch file gets advice", () => {
  const causeOf = (status) => likelyCause({ termination: { kind: "crash", status, signal: null }, boards: [GOAL] }, {});
  assert.match(causeOf(3221225477), /outside its array/);
  assert.match(causeOf(3221225725), /recursion never ends/);
  assert.match(causeOf(3221225620), /divides by zero/);
  assert.match(causeOf(1), /stopped with an error/);
  const error = { code: "EINVAL", message: "spawn EINVAL" };
  for (const name of ["mine.bat", "C:\\MINE.CMD"])
    assert.match(spawnError(name, error).message, /put cmd \/c before it/);
  assert.match(spawnError("mine.exe", error).message, /spawn EINVAL/);
});

test("a correct program passes every kind", slow, () => {
  const { status, stdout } = runWithBug("uva", "none");
  assert.equal(status, 0);
  assert.match(stdout, /^Passed 209 .*\nPassed 260 .*\nPassed 312 .*\nPassed 13 .*\nNo failure found in 62 files/);
});

test("the program gets its own arguments untouched, and can open /dev/stdin", unixOnly, () => {
  const { stdout } = run("--format", "scoi", "--", "sh", "-c", 'echo "$@" >&2; head -1 /dev/stdin', "-", "-h", "$HOME");
  assert.match(stdout, /Yours:\n1\n\nStandard error:\n-h \$HOME\n/);
});

/** Reads from a non-blocking pipe, and returns the state that it was in. */
function readPipe(descriptor) {
  try {
    return readSync(descriptor, Buffer.alloc(4096)) > 0 ? "data" : "no writer";
  } catch (error) {
    if (error.code === "EAGAIN") return "idle writer";
    throw error;
  }
}

test("the program's child processes are killed on a timeout and on Ctrl-C", unixOnly, async (t) => {
  const folder = scratchFolder();
  for (const [seconds, signal] of [["0.3"], ["60", "SIGINT"]]) {
    // The child keeps a named pipe open for as long as it lives. Unlike a process ID, this ignores zombies.
    const path = join(folder, seconds);
    execFileSync("mkfifo", [path]);
    const pipe = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    t.after(() => closeSync(pipe));
    const pollPipe = () => expect.poll(() => readPipe(pipe), { timeout: 30_000 });
    const program = ["sh", "-c", '(echo started; exec sleep 120) > "$0" & wait', path];
    const args = ["dist/cli.js", "test", "--format", "uva", "--time-limit", seconds, "--", ...program];
    const command = spawn(process.execPath, args);
    const ended = once(command, "exit");
    await pollPipe().toBe("data");
    if (signal) command.kill(signal);
    assert.deepEqual(await ended, signal ? [null, signal] : [1, null]);
    await pollPipe().toBe("no writer");
  }
});

test("bad arguments exit with 2 and an error message", () => {
  for (const [args, cause] of [
    ["-- ./mine", /needs --format/],
    ["python3 -u mine.py", /needs --format/],
    ["--format uva --sed 3 ./mine", /Unknown option '--sed'/],
    ["--format poj -- ./mine", /uva, scoi, lightoj, exact/],
    ["--format uva", /needs a program/],
    ["--format uva --time-limit soon -- ./mine", /--time-limit must be a number/],
    ["--format uva --seed 1 --input a.in ./mine", /either --seed or --input/],
    ["--format uva --trimmed ./mine", /only to the file of --input/],
    ["--format uva --input absent.in ./mine", /Cannot read "absent.in"/],
    ["--format uva --input package.json ./mine", /board/],
    ["--format uva -- ./absent", /Cannot start "\.\/absent": there is no such file/],
  ]) {
    const { status, stdout, stderr } = run(...args.split(" "));
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, cause);
  }
});

const folder = scratchFolder();

function write(name, content, mode) {
  writeFileSync(join(folder, name), content, { mode });
  return join(folder, name);
}

const runScoi = (...args) => run("--format", "scoi", "--time-limit", "30", ...args);

test("a C++ program that calls freopen is told so, whichever stream it redirects", needs("g++"), () => {
  const sample = write("sample.in", `2\n${SEVEN}/${EIGHTEEN}/`.replaceAll("/", "\n"));
  const [program, absent, output] = [compile(), join(folder, "absent.in"), join(folder, "knight.out")];
  for (const [args, cause] of [
    [["in", absent], /Likely cause: It never reads standard input.*freopen/],
    [["in", sample], /Yours:\n7\n-1\n\nLikely cause: It never reads standard input.*freopen/],
    [["out", output], /^No answer.*Likely cause: No answer could be read.*freopen/s],
  ]) {
    assertFinds(runScoi(program, ...args), [0], cause);
  }
  // Opening standard input again is no fault.
  assertFinds(runScoi(program, "in", "/dev/stdin", "moves"), [1], /Likely cause: The answer is right/);
});

test("moves after the number, or an IDE's line after the answers, leave the answers right", needs("g++"), () => {
  assertFinds(runScoi(compile(), "moves"), [1], /^Right answers .*Yours:\n1 [a-e][1-5]\n.*more text follows it/s);
  assertFinds(runScoi(compile(), "ide"), [0], /^Right answers, but an extra line.*Line 3 is an extra line/s);
});

test("a Python traceback is a crash, also on standard output", needs("python3"), () => {
  const source = write("mine.py", PYTHON_SOURCE);
  assertFinds(runScoi("python3", source, "file"), [0], /FileNotFoundError.*fails before it reads standard input/s);
  assertFinds(runScoi("python3", source, "caught"), [2], /^No answer.*Likely cause: .*the program crashed/s);
});

test("a program that cannot start is a usage error that names the cause", unixOnly, () => {
  const script = "#!/usr/bin/env python3\nprint(0)\n";
  for (const [program, cause] of [
    [write("a.cpp", "int main() {}\n"), /it is a source file/],
    [write("b.cpp", "int main() {}\n", 0o755), /it is a source file/],
    ["package.json", /it is a source file/],
    [folder, /it is a folder/],
    ["tests", /it is a folder/],
    [write("crlf.py", script.replaceAll("\n", "\r\n"), 0o755), /#! line ends in CRLF/],
    [write("crlf.sh", "#!/bin/sh\r\necho 0\r\n", 0o755), /#! line ends in CRLF/],
    [write("bom.py", `\ufeff${script}`, 0o755), /byte-order mark/],
    [write("plain.py", script), /chmod \+x/],
    [write("old.py", "#!/absent/python2\n", 0o755), /interpreter is not installed/],
  ]) {
    const { status, stdout, stderr } = runScoi(program);
    assert.deepEqual([status, stdout], [2, ""], program);
    assert.match(stderr, cause);
  }
});

test("--input runs only the file's boards, in files of the judge's size, and counts the right ones", () => {
  const own = [...Array(13).fill(SEVEN), GOAL, EIGHTEEN];
  const options = ["--format", "uva", "--time-limit", "30", "--input", write("own.in", own.join("\n"))];
  const runOwn = (bug) => run(...options, process.execPath, "tests/node/contest-program.mjs", "uva", bug);
  assert.deepEqual(runOwn("none"), { status: 0, stdout: "Right: 15 of 15.\n", stderr: "", boards: [] });
  assertFinds(runOwn("solved"), [0], /^Right: 14 of 15\.\nWrong cases: 14\.\nWrong answer on a file of 2 .*0 moves/s);
});

test("--input refuses a row of four cells, unless --trimmed is given", () => {
  const options = ["--input", write("trimmed.in", "1\n11111\n0111\n00111\n00001\n00000\n")];
  const program = [process.execPath, "tests/node/contest-program.mjs", "scoi"];
  assert.match(runScoi(...options, ...program).stderr, /--trimmed/);
  assert.equal(runScoi(...options, "--trimmed", ...program).stdout, "Right: 1 of 1.\n");
});

test("no argument, file or program puts a control character on the terminal", () => {
  const text = "\x1b[31m\x9b\x7f\r\u202e";
  const print = `for (const stream of [process.stdout, process.stderr]) stream.write(${JSON.stringify(text)})`;
  for (const args of [
    [`--${text}`, "./mine"],
    [`./${text}`],
    ["--input", text, "./mine"],
    ["--input", write("escape.in", "11111\n01111\n00\x1b11\n00001\n00000\n"), "./mine"],
    [process.execPath, "-e", print],
  ]) {
    const { status, stdout, stderr } = runScoi(...args);
    assert.notEqual(status, 0);
    assert.doesNotMatch(stdout + stderr, /(?!\n)\p{C}/u, JSON.stringify(args));
  }
});
