// From a drawing on the page to a file that looks the same anywhere.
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

/** Writes each element's look into its attributes, leaving out what it inherits anyway. */
function copyLook(source: Element, copy: Element, parent?: CSSStyleDeclaration): void {
  const look = getComputedStyle(source);
  for (const name of INHERITED) {
    const value = look.getPropertyValue(name);
    if (value !== parent?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  if (look.opacity !== "1") copy.setAttribute("opacity", look.opacity);
  if (look.display === "none") copy.setAttribute("display", "none");
  for (const name of ["class", "style", "part"]) copy.removeAttribute(name);
  // Lit marks its places with comments.
  for (const node of [...copy.childNodes]) if (node instanceof Comment) node.remove();
  for (const [index, child] of [...source.children].entries()) copyLook(child, copy.children[index] as Element, look);
}

/** A copy of an SVG in the document that needs no style sheet, on the background of its frame. */
export function standalone(source: SVGSVGElement): Drawing {
  const copy = source.cloneNode(true) as SVGSVGElement;
  copyLook(source, copy);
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

/** Draws an SVG template in the light theme, out of sight, and gives it as a file. */
export function drawOffstage(template: TemplateResult): Drawing {
  const stage = document.body.appendChild(Object.assign(document.createElement("div"), { className: "frame spoken" }));
  try {
    render(template, stage);
    return standalone(stage.querySelector("svg") as SVGSVGElement);
  } finally {
    stage.remove();
  }
}

export function svgBlob({ svg }: Drawing): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function rasterise({ svg, width, height }: Drawing, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** Twice the drawing's size for sharp screens, within what a phone's canvas can hold. */
export async function pngBlob(drawing: Drawing): Promise<Blob> {
  const { canvas } = await rasterise(drawing, Math.min(2, 4000 / Math.max(drawing.width, drawing.height)));
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not write a PNG.")))),
  );
}
