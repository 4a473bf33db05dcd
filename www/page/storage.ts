// What the site keeps in the browser. If storage is full or blocked, a value lasts until a reload, and nothing throws.

const PREFIX = "knights-puzzle-";

/** `sessionStorage` belongs to one tab. */
type Area = "localStorage" | "sessionStorage";

/** The values that `localStorage` refused, by name. */
const unsaved = new Map<string, string>();

function withStorage<T>(area: Area, call: (storage: Storage) => T): T | undefined {
  try {
    return call(window[area]);
  } catch {
    return undefined;
  }
}

export function stored(name: string, area: Area = "localStorage"): string | undefined {
  return unsaved.get(name) ?? withStorage(area, (storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

/** Returns whether the value was saved. The site reports a failure of `localStorage`; the caller reports any other. */
export function store(name: string, value: string, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(PREFIX + name, value);
    unsaved.delete(name);
    return true;
  } catch {
    if (area === "localStorage") unsaved.set(name, value);
    dispatchEvent(new Event("storage"));
    return false;
  }
}

export function removeStored(name: string): void {
  unsaved.delete(name);
  withStorage("localStorage", (storage) => storage.removeItem(PREFIX + name));
}

/** The names of all the values in `localStorage`. */
export function storedNames(): string[] {
  const keys = withStorage("localStorage", Object.keys) ?? [];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])];
}

/** Whether a value that `localStorage` refused is still unsaved. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Calls `listener` when a save fails or another tab changes a value, until `signal` is aborted. */
export function onStorageChange(listener: () => void, signal: AbortSignal): void {
  addEventListener("storage", listener, { signal });
}
