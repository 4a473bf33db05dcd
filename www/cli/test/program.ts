// Runs the user's program on one input, as a judge would.
import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FILE_ERRORS, UsageError } from "../io.js";
import { spawnError } from "./start-error.js";

export interface Program {
  command: string;
  args: string[];
  /** The time limit for one file. */
  seconds: number;
}

export type Termination =
  | { kind: "finished" | "time-out" | "output-limit" }
  | { kind: "crash"; status: number | null; signal: NodeJS.Signals | null };

export interface Outcome {
  termination: Termination;
  output: string;
  /** The last bytes of the program's standard error. */
  stderr: string;
  seconds: number;
  hasReadInput: boolean;
}

/** The program is killed if it prints more than this, which is thousands of times a correct output. */
export const OUTPUT_LIMIT_MIB = 1;
const KEPT_STDERR_BYTES = 2000;

const HAS_PROCESS_GROUPS = process.platform !== "win32";
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Opens the input as a real file, as a judge does. Node's pipes are sockets, where /dev/stdin and mmap fail. */
function openInput(input: string): number {
  const path = join(tmpdir(), `knights-puzzle-${randomUUID()}.in`);
  try {
    writeFileSync(path, input, { flag: "wx" });
    utimesSync(path, 0, new Date());
    const descriptor = openSync(path, "r");
    // An unlinked file stays readable while open, and is not left behind even if this process is killed.
    rmSync(path);
    return descriptor;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write the program's input in ${tmpdir()}: ${FILE_ERRORS[code] ?? message}.`);
  }
}

/** Reading moves the position in the file. Opening /dev/stdin or using mmap changes only the access time. */
function hasBeenRead(descriptor: number, input: string): boolean {
  return fstatSync(descriptor).atimeMs > 0 || readFileSync(descriptor).length < input.length;
}

/** Kills the program and its descendants. Otherwise a wrapper script's child would keep running. */
function killProcessGroup(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // The processes have already exited.
  }
}

function waitForOutcome(child: ChildProcess, limit: number, hasRead: () => boolean): Promise<Outcome> {
  const start = performance.now();
  const chunks: Buffer[] = [];
  let printed = 0;
  let stderr = Buffer.alloc(0);
  let termination: Termination | undefined;

  function stop(kind: "time-out" | "output-limit"): void {
    termination ??= { kind };
    killProcessGroup(child);
    // A child process outside the group could keep the pipes open, and then `close` would never fire.
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
  // The program has its own process group and does not receive the terminal's Ctrl-C, so kill it, then re-raise the signal.
  function interrupt(signal: NodeJS.Signals): void {
    killProcessGroup(child);
    process.kill(process.pid, signal);
  }

  const timer = setTimeout(() => stop("time-out"), limit * 1000);
  for (const signal of HAS_PROCESS_GROUPS ? INTERRUPTS : []) process.once(signal, interrupt);
  child.stdout?.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    printed += chunk.length;
    if (printed <= OUTPUT_LIMIT_MIB << 20) return;
    termination = { kind: "output-limit" };
    stop("output-limit");
  });
  child.stderr?.on("data", (chunk: Buffer) => {
    stderr = Buffer.concat([stderr, chunk]).subarray(-KEPT_STDERR_BYTES);
  });
  child.on("exit", (status, signal) => {
    termination ??= status === 0 ? { kind: "finished" } : { kind: "crash", status, signal };
    killProcessGroup(child);
  });

  return new Promise<Outcome>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", () => {
      const seconds = (performance.now() - start) / 1000;
      const output = new TextDecoder().decode(Buffer.concat(chunks));
      if (termination) resolve({ termination, output, stderr: String(stderr), seconds, hasReadInput: hasRead() });
    });
  }).finally(() => {
    clearTimeout(timer);
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  });
}

export async function runProgram({ command, args, seconds }: Program, input: string): Promise<Outcome> {
  const descriptor = openInput(input);
  try {
    const child = spawn(command, args, { stdio: [descriptor, "pipe", "pipe"], detached: HAS_PROCESS_GROUPS });
    return await waitForOutcome(child, seconds, () => hasBeenRead(descriptor, input));
  } catch (error) {
    throw spawnError(command, error as NodeJS.ErrnoException);
  } finally {
    closeSync(descriptor);
  }
}
