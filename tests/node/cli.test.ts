import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { generate, judge, parse, solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { unixOnly } from "../platform.js";

const SAMPLE = `2\n${SEVEN}/${EIGHTEEN}/`.replaceAll("/", "\n");

function run(args, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli.js", ...args], { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "knights-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("judge reads a generated tricky file from disk", (t) => {
  const folder = temporaryFolder(t);
  const { stdout: input } = run(["generate", "--tricky", "--format", "uva"]);
  assert.match(input, /^13\n([01 ]{5}\n){65}$/);
  writeFileSync(join(folder, "in"), input);
  assert.deepEqual(run(["judge", "--format", "uva", join(folder, "in")]), {
    status: 0,
    stdout: judge(input, { format: "uva" }).output,
    stderr: "",
  });
});

test("board i of a set has the seed S:i", () => {
  const { stdout } = run(["generate", "--distance", "21", "--count", "3", "--seed", "week 2"]);
  const boards = [1, 2, 3].map((i) => generate({ distance: 21, seed: `week 2:${i}` }));
  assert.deepEqual(parse(stdout).boards, boards);
});

test("generate mentions repeats, and --distinct skips them", () => {
  const args = ["generate", "--distance", "3", "--seed", "hw", "--count"];
  assert.match(run([...args, "60"]).stderr, /60 boards include repeats \(33 different\); see --distinct/);
  const { stdout, stderr } = run([...args, "38", "--distinct"]);
  assert.deepEqual([new Set(parse(stdout).boards).size, stderr], [38, ""]);
});

test("reads UTF-8, and UTF-16 only with its byte-order mark", () => {
  const written = `样例输入\n${SAMPLE}`.replaceAll("\n", "\r\n");
  const marked = () => Buffer.from(`\ufeff${written}`, "utf16le");
  for (const bytes of [Buffer.from(written), Buffer.from(`\ufeff${written}`), marked(), marked().swap16()]) {
    assert.deepEqual(run(["judge"], bytes), { status: 0, stdout: "7\n18\n", stderr: "" });
  }
  const { status, stdout, stderr } = run(["judge"], Buffer.from(written, "utf16le"));
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /NUL.*UTF-8/);
});

test("a trimmed file needs --trimmed, and its notes go to standard error", () => {
  const text = "11111\n0111\n00111\n00001\n00000\n".repeat(25);
  const refused = run(["judge"], text);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /Line 2, column 1: .*--trimmed/);
  const { status, stdout, stderr } = run(["judge", "--trimmed", "-"], text);
  assert.deepEqual([status, stdout], [0, "1\n".repeat(25)]);
  assert.match(stderr, /^knights-puzzle: note: Line 2: .*e4.*and 5 more\.\n$/s);
});

test("solve prints the moves, or the API's result", () => {
  assert.equal(run(["solve", "11111/0111_/00111/00001/00000"]).stdout, `1 move\n 1. black c3-e4  ${GOAL}\n`);
  assert.deepEqual(JSON.parse(run(["solve", GOAL, "--goal", SEVEN, "--json"]).stdout), solve(GOAL, { goal: SEVEN }));
});

test("bad input exits 2, names the cause and prints no answers", () => {
  for (const [args, input, cause] of [
    [["judge"], SAMPLE.replace("00100", "00I00"), /Line 11, column 3: "I"/],
    [["judge"], " ".repeat(33 << 20), /16 MiB/],
    [["judge", "absent.in"], "", /"absent.in": there is no such file/],
    [["judge", "--format", "poj"], SAMPLE, /uva, scoi, lightoj, exact/],
    [["judge", "--fromat", "uva"], SAMPLE, /--fromat/],
    [["judge", "a", "b"], "", /one FILE/],
    [["solve"], "", /needs a BOARD/],
    [["solve", SEVEN, "--goal", "11111"], "", /The goal cannot be read\. Line 1/],
    [["generate"], "", /--distance N or --tricky/],
    [["generate", "--distance", ""], "", /0 to 39/],
    [["generate", "--tricky", "--count", "many"], "", /1 to 500000/],
    [["generate", "--distance", "3", "--count", "39", "--distinct"], "", /only 38 different boards/],
    [["play"], "", /no command "play"/],
  ]) {
    const { status, stdout, stderr } = run(args, input);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, cause);
  }
});

test("exits without an error on a closed pipe", async () => {
  const child = spawn(process.execPath, [
    "dist/cli.js",
    "generate",
    "--distance",
    "9",
    "--count",
    "5000",
    "--distinct",
  ]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  assert.deepEqual([status, stderr], [0, ""]);
});

test("a file that cannot be written completely gives a message and exit 1", unixOnly, (t) => {
  const env = { ...process.env, OUT: join(temporaryFolder(t), "out") };
  for (const [args, input] of [
    [["generate", "--distance", "8", "--count", "1000", "--distinct"], ""],
    [["judge", "--format", "uva"], `${SEVEN}\n`.repeat(1000)],
  ]) {
    const limited = ["-c", 'ulimit -f 10; exec "$@" > "$OUT"', "sh", process.execPath, "dist/cli.js", ...args];
    const { status, stderr } = spawnSync("sh", limited, { env, input, encoding: "utf8" });
    assert.equal(status, 1, args[0]);
    assert.match(stderr, /^knights-puzzle: .*written completely: the file has reached its size limit\.\n$/);
  }
});

test("a file is written completely, and one that is open only for reading exits 1", (t) => {
  const file = join(temporaryFolder(t), "out");
  const args = ["generate", "--distance", "2", "--count", "5000", "--seed", "1"];
  const runInto = (mode) => {
    const descriptor = openSync(file, mode);
    const result = spawnSync(process.execPath, ["dist/cli.js", ...args], { stdio: ["ignore", descriptor, "pipe"] });
    closeSync(descriptor);
    return result;
  };
  assert.equal(runInto("w").status, 0);
  assert.equal(readFileSync(file, "utf8"), run(args).stdout);
  const readOnly = runInto("r");
  assert.equal(readOnly.status, 1);
  assert.match(String(readOnly.stderr), /could not be written completely/);
});

test("without WebAssembly it prints an error and no stack trace", () => {
  const flags = ["--import", "data:text/javascript,delete globalThis.WebAssembly"];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, "dist/cli.js", "solve", SEVEN]);
  assert.deepEqual([status, String(stdout)], [2, ""]);
  assert.match(String(stderr), /^knights-puzzle: WebAssembly is off[^\n]*\n$/);
});

test("--help and --version", () => {
  assert.match(run(["judge", "--help"]).stdout, /^Usage:/m);
  assert.equal(run(["--version"]).stdout, `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});
