// The manual's npm and cargo commands, as they are written. install.test.ts has those that pack and install.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { buildingCommands, textOf } from "../manual.js";
import { unixOnly } from "../platform.js";
import { shell } from "../programs.js";

const runByCi = textOf(".ci/run").split("\n");

async function assertServes(command, t) {
  const env = { ...process.env, PORT: "0" };
  const server = spawn(command, { shell: true, detached: true, env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.exitCode === null && process.kill(-server.pid));
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (address) return assert.match(await (await fetch(address)).text(), /<title>Knights puzzle/);
  }
  assert.fail("It ended without printing an address.");
}

test("the README's commands are found, and CI runs its test command", () => {
  assert.ok(buildingCommands().includes("npm start"));
  assert.ok(buildingCommands().includes("npm test") && runByCi.includes("npm test"));
});

for (const command of buildingCommands()) {
  if (runByCi.includes(command) || /^npm (pack|install)\b/.test(command)) continue;
  test(command, unixOnly, async (t) => {
    if (command === "npm start") await assertServes(command, t);
    else assert.doesNotThrow(() => shell(".", command));
  });
}
