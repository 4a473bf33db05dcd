// What each built file says about its licences, and what a release says about itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { releaseNotes } from "../../scripts/release-notes.js";

const LIT = /lit-html.*\(BSD-3-Clause\)/;
/** For each file: what its notice must name, and what it must not, since the file does not contain it. */
const CONTENTS = {
  "solver.js": [[/talc/], [LIT, /rand_pcg/]],
  "index.js": [[/rand_pcg/], [LIT, /talc/]],
  "cli.js": [[/rand_pcg/], [LIT]],
  "elements.js": [[/@mdi\/js.*\(Apache-2\.0\)/, /d3-hierarchy \(ISC\)/], [LIT]],
  "knights-puzzle.js": [[LIT, /talc/], [/d3-hierarchy/]],
  "knights-search.js": [[LIT, /d3-hierarchy/], [/gifenc/]],
  "offline.html": [[LIT, /talc/, /rand_pcg/, /gifenc/], [/workbox/]],
};

for (const [file, [present, absent]] of Object.entries(CONTENTS)) {
  test(`${file} begins with the licences of what it contains`, () => {
    const code = readFileSync(`dist/${file}`, "utf8");
    const [notice] = code.match(/^(#!.*\n)?(\/\*!.*?\*\/|<!--.*?-->)/);
    for (const name of [/knights-puzzle [\d.]+, MIT/, /wasm-bindgen/, ...present]) assert.match(notice, name);
    for (const name of absent) assert.doesNotMatch(notice, name);

    const texts = notice.includes("licenses.md") ? readFileSync("dist/site/licenses.md", "utf8") : code;
    const names = notice.match(/Includes (.*)\. Copyright/)[1].replace(/ \(.*?\)/g, "");
    for (const name of names.split(/[,;] /)) assert.ok(texts.includes(`- \`${name}\``), `${name} has no licence text`);
    assert.ok(texts.includes("Permission is hereby granted"));
  });
}

test("offline.html declares its encoding within the 1,024 bytes that browsers search", () => {
  assert.match(readFileSync("dist/offline.html", "latin1").slice(0, 1024), /<meta charset="utf-8" ?\/?>/);
});

const RELEASE = {
  version: "1.2.0",
  cargoToml: '[package]\nversion = "1.2.0"\n',
  changelog: "# Changelog\n\n## 1.2.0-beta\n\nNo.\n\n## 1.2.0\n\n### Added\n\n- This.\n\n## 1.1.0\n\nEarlier.\n",
};

test("a release's notes are its own entry of the changelog", () => {
  assert.equal(releaseNotes(RELEASE), "### Added\n\n- This.\n");
  assert.equal(releaseNotes({ ...RELEASE, tag: "v1.2.0" }), "### Added\n\n- This.\n");
});

test("a release is refused if the tag, the crate or the changelog has another version", () => {
  assert.throws(() => releaseNotes({ ...RELEASE, tag: "v1.2.1" }), /The tag is v1\.2\.1/);
  assert.throws(() => releaseNotes({ ...RELEASE, cargoToml: 'version = "1.1.0"' }), /Cargo\.toml has version 1\.1\.0/);
  assert.throws(() => releaseNotes({ ...RELEASE, changelog: "## 1.2.0\n\n## 1.1.0\nEarlier." }), /no entry/);
});
