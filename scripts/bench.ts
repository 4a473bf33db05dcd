// `npm run bench [-- SEED]` prints every benchmark's table as Markdown. `npm run bench -- first-visit` prints only that.
import "./build.js";
import { table } from "./bench-figures.js";
import { firstVisitTable } from "./bench-first-visit.js";

if (process.argv[2] !== "first-visit") await import("./bench-solver.js");
table(...(await firstVisitTable()));
