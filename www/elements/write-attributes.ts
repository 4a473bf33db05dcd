import type { Fields } from "../game/fragment.js";

/** Sets these attributes on `element`, and removes those whose value is undefined. */
export function writeAttributes(element: Element, attributes: Fields): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export function createElement(tag: string, attributes: Fields): HTMLElement {
  const element = document.createElement(tag);
  writeAttributes(element, attributes);
  return element;
}
