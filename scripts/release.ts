// `npm run release [-- TAG]`: builds, and writes what people download to dist-release/.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { VERSION } from "./notices.js";
import { releaseNotes } from "./release-notes.js";
import { fail, filesUnder } from "./shell.js";

const FOLDER = "dist-release";
const SINGLE_FILES = ["offline.html", "knights-puzzle.js", "knights-search.js", "solver.js"];

function checkedNotes(): string {
  try {
    const [cargoToml, changelog] = [readFileSync("Cargo.toml", "utf8"), readFileSync("CHANGELOG.md", "utf8")];
    return releaseNotes({ version: VERSION, cargoToml, changelog, tag: process.argv[2] });
  } catch (error) {
    fail((error as Error).message);
  }
}

const notes = checkedNotes();
await import("./build.js");
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);

execSync(`npm pack --ignore-scripts --loglevel=error --pack-destination ${FOLDER}`);
const site = filesUnder("dist/site").map((file) => [file.replace("dist/site/", ""), readFileSync(file)]);
writeFileSync(`${FOLDER}/knights-puzzle-${VERSION}-site.zip`, zipSync(Object.fromEntries(site)));
for (const file of SINGLE_FILES) copyFileSync(`dist/${file}`, `${FOLDER}/${file}`);
copyFileSync("dist/site/licenses.md", `${FOLDER}/licenses.md`);
writeFileSync(`${FOLDER}/NOTES.md`, notes);

const sha256 = (file: string): string => createHash("sha256").update(readFileSync(file)).digest("hex");
const sums = readdirSync(FOLDER).map((file) => `${sha256(`${FOLDER}/${file}`)}  ${file}\n`);
writeFileSync(`${FOLDER}/SHA256SUMS`, sums.join(""));
console.error(`Wrote version ${VERSION} to ${FOLDER}/.`);
