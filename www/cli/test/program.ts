// Running the user's program on one input, as a judge would.
import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { decode } from "../../core/decode.js";
import { FILE_FAULTS, UsageError } from "../io.js";

export interface Program {
  command: string;
  args: string[];
  /** The time limit for one file. */
  seconds: number;
}

export type Ending =
  | { kind: "finished" | "time-out" | "endless-output" }
  | { kind: "crash"; status: number | null; signal: NodeJS.Signals | null };

export interface Outcome {
  ending: Ending;
  output: string;
  /** The end of its standard error. */
  errors: string;
  seconds: number;
}

/** Thousands of times what the answers to a file take. */
export const OUTPUT_LIMIT_MIB = 1;
const KEPT_ERROR_BYTES = 2000;

const HAS_PROCESS_GROUPS = process.platform !== "win32";
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A real file, as on a judge. Node's pipes are sockets, on which opening /dev/stdin and mmap both fail. */
function openInput(input: string): number {
  const path = join(tmpdir(), `knights-puzzle-${randomUUID()}.in`);
  try {
    writeFileSync(path, input, { flag: "wx" });
    const descriptor = openSync(path, "r");
    // It lives on while it is open, so no way of ending can leave it behind.
    rmSync(path);
    return descriptor;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write the program's input in ${tmpdir()}: ${FILE_FAULTS[code] ?? message}.`);
  }
}

function cannotStart(command: string, { code = "", message }: NodeJS.ErrnoException): UsageError {
  let cause = FILE_FAULTS[code] ?? message;
  if (code === "EACCES") cause = "it is not executable; name the compiled program, or put its interpreter first";
  else if (code === "ENOENT" && existsSync(command)) {
    cause = command === basename(command) ? `write it as ./${command}` : "the interpreter on its first line is missing";
  } else if (code === "ENOENT" && /\s/.test(command)) cause += "; no shell is used, so give each argument apart";
  return new UsageError(`Cannot start ${JSON.stringify(command)}: ${cause}.`);
}

/** Ends the program, and whatever it has started: a wrapper script's child would otherwise run on. */
function end(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // They have all ended already.
  }
}

function watch(child: ChildProcess, limit: number): Promise<Outcome> {
  const start = performance.now();
  const chunks: Buffer[] = [];
  let printed = 0;
  let errors = Buffer.alloc(0);
  let ending: Ending | undefined;

  function stop(kind: "time-out" | "endless-output"): void {
    ending ??= { kind };
    end(child);
    // A process that has left the group could hold these open.
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
  // In a group of its own, the program does not get the terminal's Ctrl-C.
  function interrupt(signal: NodeJS.Signals): void {
    end(child);
    process.kill(process.pid, signal);
  }

  const timer = setTimeout(() => stop("time-out"), limit * 1000);
  for (const signal of HAS_PROCESS_GROUPS ? INTERRUPTS : []) process.once(signal, interrupt);
  child.stdout?.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    printed += chunk.length;
    if (printed <= OUTPUT_LIMIT_MIB << 20) return;
    ending = { kind: "endless-output" };
    stop("endless-output");
  });
  child.stderr?.on("data", (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
  });
  child.on("exit", (status, signal) => {
    ending ??= status === 0 ? { kind: "finished" } : { kind: "crash", status, signal };
    end(child);
  });

  return new Promise<Outcome>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", () => {
      const seconds = (performance.now() - start) / 1000;
      if (ending) resolve({ ending, output: decode(Buffer.concat(chunks)), errors: String(errors), seconds });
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
    return await watch(child, seconds);
  } catch (error) {
    throw cannotStart(command, error as NodeJS.ErrnoException);
  } finally {
    closeSync(descriptor);
  }
}
