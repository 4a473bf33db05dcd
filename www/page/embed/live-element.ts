import type { Fields } from "../../game/fragment.js";

/** An element as a snippet with these attributes would make it. */
export function liveElement(tag: string, attributes: Fields): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  return element;
}
