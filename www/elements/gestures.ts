// Stops the gestures that an element uses from bubbling to the host page, where a slide deck would also act on them.

/** A gesture that begins on one of these belongs to the element. `data-gesture` is for anything that drags or scrolls. */
const CONTROLS = "[data-gesture], input, textarea";

/** For each kind of input, the events that begin, continue and end a gesture. A host may listen to any kind. */
const EVENTS = [
  ["pointerdown", "pointermove", "pointerup", "pointercancel"],
  ["touchstart", "touchmove", "touchend", "touchcancel"],
  ["mousedown", "mousemove", "mouseup"],
];

export function stopUsedGestures(root: EventTarget): void {
  for (const types of EVENTS) {
    const [begin, move] = types;
    let isUsed = false;
    const onEvent = (event: Event): void => {
      if (event.type === begin) isUsed = (event.target as Element).closest(CONTROLS) !== null;
      if (isUsed) event.stopPropagation();
      if (event.type !== begin && event.type !== move) isUsed = false;
    };
    for (const type of types) root.addEventListener(type, onEvent, { passive: true });
  }
}
