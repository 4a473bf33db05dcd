// `npm run lint`: the formatters and linters on all code, and the type checker and the layer check on the source.
import { readFileSync } from "node:fs";
import { layerErrors } from "./layers.js";
import { fail, filesUnder, run, tool } from "./shell.js";
import { ensureRustLinters, findActionlint } from "./toolchain.js";
import { compileCores } from "./wasm.js";

await compileCores();
ensureRustLinters();
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings");
run("cargo", "clippy", "--locked", "--no-default-features", "--features", "wasm", "--", "-D", "warnings");
process.env.RUSTDOCFLAGS = "-D warnings";
run("cargo", "doc", "--locked", "--workspace", "--no-deps", "--all-features", "--document-private-items");
run("cargo", "doc", "--locked", "--no-deps");
run(...tool("@biomejs/biome", "biome"), "ci", "--error-on-warnings", "--colors=off");
for (const project of ["tsconfig.json", "tsconfig.worker.json"])
  run(...tool("typescript", "tsc"), "--project", project);
const actionlint = findActionlint();
if (actionlint) run(actionlint);
else console.error("The GitHub workflows were not checked, because neither actionlint nor micromamba is installed.");

const read = (file: string): string => readFileSync(file, "utf8");
const files = ["src", "www"].flatMap(filesUnder).filter((file) => !file.startsWith("www/generated/"));
const errors = layerErrors(read("docs/architecture.md"), new Map(files.map((file) => [file, read(file)])));
if (errors.length > 0) fail(`The code does not follow the layout in docs/architecture.md:\n${errors.join("\n")}`);
