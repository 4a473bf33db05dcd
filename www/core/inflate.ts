// The one function of fflate that wasm.ts needs, so that the rest is left out of the bundle.
export { inflateSync } from "fflate/browser";
