// Stops the keys that an element uses from bubbling to the host page, where a slide deck would also act on them.

/** The keys that the browser handles for each kind of control. The first matching selector applies. */
const BUILT_IN_KEYS: [selector: string, keys: RegExp][] = [
  ["button, summary, [type=checkbox]", /^( |Enter)$/],
  ['[type=radio], [type=range], [tabindex="0"]', /^( |Arrow|Home|End)/],
  // Even in a field, the page keeps the keys that a presentation remote sends.
  ["input, select, textarea", /^(?!Page|Escape|Tab|F\d)/],
];

function isUsed({ target, currentTarget, defaultPrevented, isComposing, key }: KeyboardEvent): boolean {
  const control = target as Element;
  // Slotted controls belong to the page.
  const isOwn = control.getRootNode() === currentTarget;
  const keys = BUILT_IN_KEYS.find(([selector]) => control.matches(selector))?.[1];
  return defaultPrevented || (isOwn && (isComposing || Boolean(keys?.test(key))));
}

/** A handler inside `root` marks a key as used by calling `preventDefault` on its `keydown`. */
export function stopUsedKeys(root: EventTarget): void {
  const usedKeys = new Map<string, boolean>();
  const onKey = (event: KeyboardEvent): void => {
    if (event.type === "keydown") usedKeys.set(event.code, isUsed(event));
    if (usedKeys.get(event.code)) event.stopPropagation();
  };
  // Some slide decks act on `keypress` or `keyup`.
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, onKey as EventListener);
}
