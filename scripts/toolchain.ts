// Finds what the build and the tests need, and installs what is missing.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fail, installSystemPackages, onPath, output, tool, tryRun } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensureRust(): void {
  if (!output("cargo", "--version") && !tryRun("rustup", "toolchain", "install", "stable")) {
    fail("Rust is missing. Install rustup from https://rustup.rs, then run this again.");
  }
  const library = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (!(library && existsSync(library)) && !tryRun("rustup", "target", "add", WASM_TARGET)) {
    fail(`Rust's wasm target is missing. Install it with: rustup target add ${WASM_TARGET}`);
  }
  // Rust links its build scripts with the system's C compiler, which rustup does not bring.
  if (process.platform === "linux" && !onPath("cc") && !installSystemPackages("gcc", "libc6-dev")) {
    fail("Rust needs a C linker. Install one, for example with: sudo apt-get install gcc libc6-dev");
  }
}

export function ensureRustLinters(): void {
  const present = output("cargo", "fmt", "--version") && output("cargo", "clippy", "--version");
  if (!present && !tryRun("rustup", "component", "add", "rustfmt", "clippy")) {
    fail("Rust's linters are missing. Install them with: rustup component add rustfmt clippy");
  }
}

/** The path of actionlint, if it is installed or micromamba can install it. Debian has no package of it. */
export function findActionlint(): string | undefined {
  const folder = resolve("target/actionlint");
  const program = onPath("actionlint") ?? join(folder, "bin/actionlint");
  if (!existsSync(program)) tryRun("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "actionlint");
  return existsSync(program) ? program : undefined;
}

/** The path of a Chromium for the tests. */
export async function ensureChromium(): Promise<string> {
  const chosen = process.env.KNIGHTS_CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : fail(`KNIGHTS_CHROMIUM names ${chosen}, which does not exist.`);

  // The headless shell comes first, as it runs a test in half the time of the whole browser.
  // Ubuntu's package is a stub that only runs where snap does, so being on PATH is not enough.
  const working = (): string | undefined =>
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
      .map((name) => onPath(name))
      .find((path) => path && output(path, "--version"));
  const install = (name: string): boolean => installSystemPackages(name, "fonts-liberation", "fonts-noto-cjk");
  const system = working() ?? (["chromium-headless-shell", "chromium"].some(install) ? working() : undefined);
  if (system) return system;

  const downloaded = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(downloaded) || tryRun(...tool("@playwright/test", "playwright"), "install", "chromium")) {
    return downloaded;
  }
  fail(
    "The tests need Chromium or Chrome. Install one (sudo apt-get install chromium), or set KNIGHTS_CHROMIUM to its path.",
  );
}

/** The manual has a program for students, whose test is skipped where there is no Python. */
export function ensurePython(): void {
  if (!onPath("python3", "python") && !installSystemPackages("python3")) {
    fail("The tests need Python 3. Install it, for example with: sudo apt-get install python3");
  }
}

/** The path of a program from a setting, from PATH, or else from the system's `packages`. */
export function ensureProgram(setting: string, names: string[], packages: string[]): string {
  return (
    process.env[setting] ||
    onPath(...names) ||
    (installSystemPackages(...packages) && onPath(...names)) ||
    fail(
      `${names[0]} is missing. Install it (sudo apt-get install ${packages.join(" ")}), or set ${setting} to its path.`,
    )
  );
}
