import { readFileSync } from "node:fs";
import { button } from "./play-helpers.js";

export const dialogOf = (page) => page.getByRole("dialog");
export const snippetOf = (page) => dialogOf(page).getByLabel("Snippet");
export const choiceOf = (page, name) => dialogOf(page).getByRole("combobox", { name });
export const previewOf = (page) => dialogOf(page).locator("knights-puzzle");
export const pictureOf = (page, name) => dialogOf(page).getByRole("region", { name, exact: true });

export async function openEmbed(page, method) {
  await button(page, "Embed").click();
  await button(page, method).click();
}

/** Serves dist/site/ at a public-looking URL by intercepting requests, and returns the URL. Uses no network. */
export async function publicSite(context) {
  const site = "https://puzzles.example/knights/";
  await context.route(`${site}**`, (route) => {
    const file = route.request().url().slice(site.length).replace(/\?.*/, "");
    return route.fulfill({ path: `dist/site/${file || "index.html"}` });
  });
  return site;
}

export async function linkOf(picture) {
  return (await picture.getByLabel("Markdown").inputValue()).match(/^\[!\[.*\]\(.*\)\]\((.*)\)$/)[1];
}

export async function save(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

/** Decodes an image in the browser. Returns its width and the colour at (x, y), given as fractions of its size. */
export function inspectImage(page, bytes, type, [x, y]) {
  return page.evaluate(
    async ([url, x, y]) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return { width: image.width, color: [...context.getImageData(image.width * x, image.height * y, 1, 1).data] };
    },
    [`data:${type};base64,${bytes.toString("base64")}`, x, y],
  );
}

/** Decodes one frame of a GIF. Returns the number of frames, and the colour at (x, y) of a 550×610 panel. */
export function inspectFrame(page, bytes, frameIndex, [x, y]) {
  return page.evaluate(
    async ([base64, frameIndex, x, y]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(550, 610).getContext("2d");
      context.drawImage(image, 0, 0, 550, 610);
      return { frames: decoder.tracks.selectedTrack.frameCount, color: [...context.getImageData(x, y, 1, 1).data] };
    },
    [bytes.toString("base64"), frameIndex, x, y],
  );
}

/** The marked squares in reading order, then the arrows. */
export function annotationsOf(element) {
  return element
    .locator("[data-marked], [data-arrow]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.square ?? dataset.arrow).join(" "));
}

/** The labels of a saved SVG. */
export const svgLabels = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, words]) => words);
