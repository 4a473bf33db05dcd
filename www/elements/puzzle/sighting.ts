// Boards that show a solution need the engine without being asked, but not before a reader gets near one of them.

let observer: IntersectionObserver | undefined;
let sighted: Promise<void> | undefined;

/** Resolves once this or any other element given has come near the screen. After that, answers cost next to nothing. */
export function firstSighting(element: Element): Promise<void> {
  sighted ??= new Promise((resolve) => {
    const check = (entries: IntersectionObserverEntry[]): void => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer?.disconnect();
      observer = undefined;
      resolve();
    };
    observer = new IntersectionObserver(check, { rootMargin: "300px" });
  });
  observer?.observe(element);
  return sighted;
}
