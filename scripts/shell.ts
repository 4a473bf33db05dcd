// Running other programs from the build scripts.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program with inherited output, and returns whether it succeeded. */
export function tryRun(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: "inherit" }).status === 0;
}

/** Runs a program, and ends the script if it fails. */
export function run(program: string, ...args: string[]): void {
  if (!tryRun(program, ...args)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** The command line of a program from an npm package, which works with no shell on every platform. */
export function tool(npmPackage: string, name: string): [string, string] {
  const folder = join("node_modules", npmPackage);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { bin: Record<string, string> };
  return [process.execPath, join(folder, bin[name] ?? fail(`${npmPackage} has no program ${name}.`))];
}

/** Every file at any depth, in order, and with `/` in its path on every platform. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .sort();
}

/** Runs a folder's `*.test.ts` files with Node's test runner. */
export function runNodeTests(folder: string, flags: string[]): void {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.ts"));
  run(process.execPath, "--import", "tsx", "--test", ...flags, ...files.map((name) => join(folder, name)));
}

/** The first of these programs that is on PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = process.platform === "win32" ? names.map((name) => `${name}.exe`) : names;
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}

/** Installs Debian packages, if this is root on a system that has them. */
export function installSystemPackages(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  tryRun("apt-get", "update", "-qq");
  return tryRun("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}
