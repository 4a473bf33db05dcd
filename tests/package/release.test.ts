// `npm run release`, and the files that it writes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { filesUnder } from "../../scripts/shell.js";
import { SEVEN } from "../boards.js";
import { unixOnly } from "../platform.js";
import { scratchFolder, shell } from "../programs.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

test("a tag of another version is refused", unixOnly, () => {
  assert.throws(() => shell(".", "npm run release -- v0.0.1"), /The tag is v0\.0\.1, but package\.json has/);
});

test("the release has every download, and their checksums", unixOnly, () => {
  shell(".", `mkdir -p dist-release; touch dist-release/stale.tgz; npm run release -- v${version}`);
  const [tarball, zip] = [`knights-puzzle-${version}.tgz`, `knights-puzzle-${version}-site.zip`];
  const single = ["knights-puzzle.js", "knights-search.js", "offline.html", "solver.js"];
  const summed = [tarball, zip, ...single, "licenses.md", "NOTES.md"].sort();
  assert.deepEqual(readdirSync("dist-release").sort(), [...summed, "SHA256SUMS"].sort());
  const checked = shell("dist-release", "shasum -a 256 --check SHA256SUMS").trim().split("\n");
  assert.deepEqual(
    checked.sort(),
    summed.map((file) => `${file}: OK`),
  );

  for (const file of single) assert.ok(readFileSync(`dist-release/${file}`).equals(readFileSync(`dist/${file}`)), file);
  assert.ok(readFileSync("CHANGELOG.md", "utf8").includes(readFileSync("dist-release/NOTES.md", "utf8")));

  const site = unzipSync(readFileSync(`dist-release/${zip}`));
  for (const file of filesUnder("dist/site")) {
    assert.ok(readFileSync(file).equals(site[file.replace("dist/site/", "")]), file);
  }

  const folder = scratchFolder();
  shell(".", `tar -xzf dist-release/${tarball} -C "${folder}"`);
  assert.equal(shell(folder, `echo "${SEVEN}" | node package/dist/cli.js judge`), "7\n");
});
