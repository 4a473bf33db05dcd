import { writeAttributes } from "../../elements/write-attributes.js";
import type { Fields } from "../../game/fragment.js";

/** Creates the element that a snippet with these attributes would. */
export function liveElement(tag: string, attributes: Fields): HTMLElement {
  const element = document.createElement(tag);
  writeAttributes(element, attributes);
  return element;
}
