// What every npm script checks before it starts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { missingPackages } from "../../scripts/packages.mjs";
import { scratchFolder } from "../programs.js";
import { slow } from "../slow.js";

/** What a Node that claims to be `version` says. Past the checks, it finds that there is no script `nothing`. */
function errorOutputOn(version) {
  const claim = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return spawnSync(process.execPath, ["--import", claim, "scripts/run.mjs", "nothing"], { encoding: "utf8" }).stderr;
}

test("the build accepts exactly the versions of Node that Vite does", slow, () => {
  assert.equal(JSON.parse(readFileSync("node_modules/vite/package.json")).engines.node, "^20.19.0 || >=22.12.0");
  for (const version of ["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0"]) {
    assert.match(errorOutputOn(version), new RegExp(`^Building needs Node 22.12 .* this is ${version}`));
  }
  for (const version of ["20.19.0", "22.12.0", "23.0.0"]) assert.match(errorOutputOn(version), /nothing\.ts/);
});

test("this platform's native package is reported missing, though it is optional", () => {
  const folder = scratchFolder();
  const native = { version: "1.0.0", optional: true, os: [process.platform], cpu: [process.arch] };
  const packages = {
    "": {},
    "node_modules/tool": { version: "1.0.0" },
    "node_modules/native": native,
    "node_modules/other-system": { ...native, os: ["aix"] },
    "node_modules/other-processor": { ...native, cpu: ["mips"] },
    "node_modules/other-libc": { ...native, libc: ["uclibc"] },
    "node_modules/needed-by-those": { version: "1.0.0", optional: true },
  };
  writeFileSync(join(folder, "package-lock.json"), JSON.stringify({ packages }));
  const install = (name, version) => {
    mkdirSync(join(folder, "node_modules", name), { recursive: true });
    writeFileSync(join(folder, "node_modules", name, "package.json"), JSON.stringify({ version }));
  };

  install("tool", "0.9.0");
  assert.deepEqual(missingPackages(folder), ["node_modules/tool", "node_modules/native"]);
  install("tool", "1.0.0");
  assert.deepEqual(missingPackages(folder), ["node_modules/native"]);
  install("native", "1.0.0");
  assert.deepEqual(missingPackages(folder), []);
});

test("no lock file names a registry's host", () => {
  for (const folder of [".", "tests/generators/project"]) {
    assert.doesNotMatch(readFileSync(join(folder, "package-lock.json"), "utf8"), /"resolved"/);
  }
});
