// Keeps text up to date after a page translator has replaced its text node with an element.

/** Lit updates a text by setting `data` on the node after its marker comment. This makes that work on an element. */
function acceptTextUpdates(element: Element): void {
  if (!(element.previousSibling instanceof Comment) || "data" in element) return;
  Object.defineProperty(element, "data", { set: (text: string) => element.replaceWith(text) });
}

export function supportPageTranslation(root: Node): void {
  new MutationObserver((records) => {
    for (const { target, removedNodes } of records) {
      if (removedNodes[0] instanceof Text) [...(target as Element).children].forEach(acceptTextUpdates);
    }
  }).observe(root, { childList: true, subtree: true });
}
