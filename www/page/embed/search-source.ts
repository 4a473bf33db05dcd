// The Embed dialog's `EmbedSource` for <knights-search>.
import { guard } from "lit/directives/guard.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { createElement } from "../../elements/write-attributes.js";
import { imageFiles, standalone } from "../../export/standalone.js";
import type { Fields } from "../../game/fragment.js";
import type { EmbedSource, Notice, Picture } from "./embed-source.js";

/** Copies the lab's current figure, after waiting for the lab to finish computing it. */
async function* figurePicture(lab: KnightsSearch, signal: AbortSignal): AsyncIterable<Picture | Notice> {
  await lab.updateComplete;
  if (lab.progress === "working") yield "waiting";
  while (lab.progress === "working" && !signal.aborted) await new Promise(requestAnimationFrame);
  await lab.updateComplete;
  const { figure, settings, progress } = lab;
  if (!figure) return yield "nothing";
  const kind = figure.dataset.figure;
  const name = kind === "tree" || kind === "chart" ? kind : "check";
  const link = { ...settings, mode: undefined, view: "search" };
  yield { name, alt: figure.getAttribute("aria-label") ?? "", link, files: await imageFiles(standalone(figure)) };
  if (progress === "partial") yield "partial";
}

function isSameSearch(one: Fields, other: Fields): boolean {
  return JSON.stringify({ ...one, mode: undefined }) === JSON.stringify({ ...other, mode: undefined });
}

export function searchSource(lab: KnightsSearch): EmbedSource {
  const initial = lab.settings;
  let settings = initial;
  let preview = lab;
  // While the page's lab shows the description, pictures are copied from it: a second search would slow it down.
  const isOnPage = (): boolean => settings === initial && isSameSearch(lab.settings, initial);

  /** The preview has the lab's own controls, so it reports the author's edits with `knights-change`. */
  function createPreview(description: Fields, onEdit: () => void): KnightsSearch {
    preview = createElement("knights-search", description) as KnightsSearch;
    preview.addEventListener("knights-change", () => {
      if (isSameSearch(preview.settings, settings)) return;
      settings = preview.settings;
      onEdit();
    });
    return preview;
  }

  return {
    tag: "knights-search",
    availableOptions: (method) => (method === "link" || method === "pictures" ? {} : { mode: ["figure", "full"] }),
    describe: ({ mode }) => ({ ...settings, mode: mode === "figure" ? mode : undefined }),
    frameHeight({ mode, check, compare }) {
      const figure = check ? 740 : compare === undefined ? 540 : 440 + 50 * compare.split(",").length;
      return mode === "figure" ? figure : Math.max(820, figure + 150);
    },
    preview(description, method, onEdit) {
      if (method === "pictures" && isOnPage()) return undefined;
      return guard([description.mode, description.theme, description.lang], () => createPreview(description, onEdit));
    },
    pictures: (_description, _chosen, _language, signal) => figurePicture(isOnPage() ? lab : preview, signal),
  };
}
