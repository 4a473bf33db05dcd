// Importing this changes the site from the small core to the full one.
import { resetCore } from "../core/wasm.js";
import { createGlue } from "../generated/glue.js";
import { deflated } from "../generated/wasm.js";
import { setCore } from "./core.js";

setCore(createGlue, deflated);
resetCore();
