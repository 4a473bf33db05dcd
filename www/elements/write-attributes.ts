import type { Fields } from "../game/fragment.js";

/** Gives `element` these attributes. One that is undefined is removed. */
export function writeAttributes(element: Element, attributes: Fields): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
