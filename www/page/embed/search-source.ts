// The Embed dialog's `EmbedSource` for <knights-search>.
import type { ReactiveElement } from "lit";
import { guard } from "lit/directives/guard.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { createElement } from "../../elements/write-attributes.js";
import { imageFiles, standalone } from "../../export/standalone.js";
import type { Fields } from "../../game/fragment.js";
import type { Choices } from "./choices.js";
import type { EmbedSource, Picture, PictureSet } from "./embed-source.js";

const SITE_FIELDS = { view: "search" };

function nextRender(element: ReactiveElement): Promise<void> {
  return new Promise((resolve) => {
    const listener = {
      hostUpdated(): void {
        element.removeController(listener);
        resolve();
      },
    };
    element.addController(listener);
  });
}

/** Copies the lab's current figure, after waiting for the lab to finish computing it. */
function figurePictures(lab: KnightsSearch): PictureSet {
  return {
    key: "figure",
    async *draw(signal, setNotice): AsyncIterable<Picture> {
      while (lab.progress === "working") {
        setNotice("waiting");
        await nextRender(lab);
        signal.throwIfAborted();
      }
      await lab.updateComplete;
      const link = { ...lab.settings, ...SITE_FIELDS };
      const figure = lab.renderRoot.querySelector<SVGSVGElement>("svg[data-figure]");
      const kind = figure?.dataset.figure;
      // Before the first step there is no tree.
      if (!figure || (kind === "tree" && !lab.settings.step)) return setNotice("nothing");
      setNotice(lab.progress === "partial" ? "partial" : undefined);
      const name = kind === "tree" || kind === "chart" ? kind : "check";
      yield { name, alt: figure.getAttribute("aria-label") ?? "", link, files: await imageFiles(standalone(figure)) };
    },
  };
}

/** The iframe's height in a column 680 pixels wide. The full lab gets enough height for any of its panes. */
function frameHeight({ check, compare }: Fields, isFigure: boolean): number {
  const figure = check ? 740 : compare === undefined ? 540 : 420 + 50 * compare.split(",").length;
  return isFigure ? figure : Math.max(820, figure + 150);
}

export function searchSource(lab: KnightsSearch): EmbedSource {
  const { settings } = lab;
  const attributes = ({ mode }: Choices): Fields => ({ ...settings, mode: mode === "figure" ? mode : undefined });
  return {
    tag: "knights-search",
    availableOptions: (method) => (method === "link" || method === "pictures" ? {} : { mode: ["figure", "full"] }),
    attributes,
    siteFields: SITE_FIELDS,
    embedFields: { element: "search" },
    frameHeight: ({ mode }) => frameHeight(settings, mode === "figure"),
    preview(chosen, appearance): unknown {
      const fields = { ...attributes(chosen), ...appearance };
      return guard([JSON.stringify(fields)], () => createElement("knights-search", fields));
    },
    pictureSets: () => [figurePictures(lab)],
  };
}
