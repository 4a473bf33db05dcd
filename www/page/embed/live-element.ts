import { writeAttributes } from "../../elements/write-attributes.js";
import type { Fields } from "../../game/fragment.js";

/** An element as a snippet with these attributes would make it. */
export function liveElement(tag: string, attributes: Fields): HTMLElement {
  const element = document.createElement(tag);
  writeAttributes(element, attributes);
  return element;
}
