// The script inside index.html. It starts the site's script, or a smaller one for an iframe of one board.
import { languageOf } from "../locales/language.js";
import { loadScript } from "./load-script.js";
import { stored } from "./storage.js";

// Parsing the fragment properly needs the wasm, so these are guesses, which the loaded script corrects.
const field = (name: string): string | undefined => location.hash.match(`[#&;]${name}=([\\w-]+)`)?.[1];
const view = field("view") ?? "play";

loadScript(view === "embed" && field("element") !== "search" && !field("algorithm") ? "iframe" : "site");

const theme = (view === "embed" ? field("theme") : stored("theme")) ?? "auto";
const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
const language = languageOf(field("lang") || stored("lang") || navigator.language);
document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
Object.assign(document.body.dataset, { theme: isDark ? "dark" : "light", loading: view });
