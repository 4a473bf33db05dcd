// `npm run build`: writes dist/.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundleModule, bundleScript } from "./bundle.js";
import { fail, run, tool } from "./shell.js";
import { buildSite } from "./site.js";
import { compileCores } from "./wasm.js";

const GZIPPED_LIMITS = { "solver.js": 52_000, "knights-puzzle.js": 80_000 };

await compileCores();
rmSync("dist", { recursive: true, force: true });

const libraries = [
  await bundleModule("www/api/index.ts", "index.js", "full"),
  await bundleModule("www/api/solver.ts", "solver.js", "small"),
  // Lit's browser build needs a DOM. Leaving Lit as an import lets a server use its DOM-free build.
  await bundleModule("www/elements/index.ts", "elements.js", "full", [/^lit/]),
  await bundleModule("www/cli/main.ts", "cli.js", "full", [/^node:/]),
];
chmodSync("dist/cli.js", 0o755);
const scriptLibraries = [
  await bundleScript("www/elements/puzzle-script.ts", "knights-puzzle.js", "small"),
  await bundleScript("www/elements/search-script.ts", "knights-search.js", "full"),
];
await buildSite(libraries.flat(), scriptLibraries.flat());

run(...tool("typescript", "tsc"), "--project", "tsconfig.types.json");
mkdirSync("dist/types/generated", { recursive: true });
for (const file of ["generated/core.d.ts", "elements/jsx.d.ts"]) copyFileSync(`www/${file}`, `dist/types/${file}`);

for (const [file, limit] of Object.entries(GZIPPED_LIMITS)) {
  const size = gzipSync(readFileSync(`dist/${file}`)).length;
  if (size > limit) fail(`${file} is ${size} bytes gzipped; the limit is ${limit}.`);
  console.error(`Built dist/${file}: ${size} bytes gzipped.`);
}
