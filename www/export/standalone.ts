// Converts an SVG on the page to SVG and PNG files that do not depend on the page's style sheets.
import { render, type TemplateResult } from "lit";

export interface Drawing {
  svg: string;
  width: number;
  height: number;
}

const SVG = "http://www.w3.org/2000/svg";
const INHERITED = [
  ...["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-linecap"],
  ...["stroke-linejoin", "paint-order", "font-family", "font-size", "font-style", "font-weight", "text-anchor"],
  "dominant-baseline",
];

/** Copies each element's computed style into its attributes, omitting values that it inherits from its parent. */
function inlineStyles(source: Element, copy: Element, parent?: CSSStyleDeclaration): void {
  const style = getComputedStyle(source);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== parent?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (style.display === "none") copy.setAttribute("display", "none");
  for (const name of ["class", "style", "part"]) copy.removeAttribute(name);
  // Remove the comment nodes that Lit uses as template markers.
  for (const node of [...copy.childNodes]) if (node instanceof Comment) node.remove();
  for (const [index, child] of [...source.children].entries())
    inlineStyles(child, copy.children[index] as Element, style);
}

/** Copies an SVG that is in the document, inlining its styles and adding the background colour of its `.frame`. */
export function standalone(source: SVGSVGElement): Drawing {
  const copy = source.cloneNode(true) as SVGSVGElement;
  inlineStyles(source, copy);
  const { x, y, width, height } = source.viewBox.baseVal;
  const background = document.createElementNS(SVG, "rect");
  const fill = getComputedStyle(source.closest(".frame") ?? source).backgroundColor;
  for (const [name, value] of Object.entries({ x, y, width, height, fill, stroke: "none" }))
    background.setAttribute(name, String(value));
  copy.prepend(background);
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return { svg: new XMLSerializer().serializeToString(copy), width, height };
}

/** Renders an SVG template in a hidden element, in the light theme, and returns a standalone copy. */
export function renderOffscreen(template: TemplateResult): Drawing {
  const container = document.body.appendChild(document.createElement("div"));
  container.className = "frame visually-hidden";
  try {
    render(template, container);
    return standalone(container.querySelector("svg") as SVGSVGElement);
  } finally {
    container.remove();
  }
}

/** The PNG is twice the size, for high-density screens, but at most 4000 pixels a side, to fit phones' canvas limits. */
export async function imageFiles(drawing: Drawing): Promise<{ png: Blob; svg: Blob }> {
  const { canvas } = await rasterise(drawing, Math.min(2, 4000 / Math.max(drawing.width, drawing.height)));
  return { png: await canvas.convertToBlob(), svg: new Blob([drawing.svg], { type: "image/svg+xml" }) };
}

export async function rasterise(
  { svg, width, height }: Drawing,
  scale: number,
): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
