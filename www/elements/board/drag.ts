// Dragging a knight to the empty square, by mouse, pen or finger.

/** How long a finger rests on a knight before any direction counts as a drag. */
const HOLD_MILLISECONDS = 250;

function contains(element: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Whether a finger that has moved by (x, y) is heading for `target`, and not scrolling the page. */
function headsFor(square: Element, target: Element, x: number, y: number): boolean {
  const [from, to] = [square.getBoundingClientRect(), target.getBoundingClientRect()];
  return x * (to.x - from.x) + y * (to.y - from.y) > 0 && Math.abs(x) > Math.abs(y) / 5;
}

/**
 * Lets the piece on `square` follow the pointer that has just gone down on it. `finish` is called if the pointer
 * comes up anywhere but on that square, where it is an ordinary click.
 */
export function drag(
  down: PointerEvent,
  square: HTMLElement,
  target: Element,
  finish: (onTarget: boolean) => void,
): void {
  const piece = square.querySelector<SVGElement>(".piece");
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const offset = ({ clientX, clientY }: PointerEvent | Touch): [number, number] => [
    clientX - down.clientX,
    clientY - down.clientY,
  ];
  let isDrag: boolean | undefined;

  const follow = (event: PointerEvent): void => {
    const [x, y] = offset(event);
    // A host page may scale the board with a transform.
    const scale = square.getBoundingClientRect().width / square.offsetWidth;
    piece?.style.setProperty("translate", `${x / scale}px ${y / scale}px`);
    piece?.style.setProperty("z-index", "3");
  };
  // `touch-action: none` would stop the page scrolling from any knight that can move.
  const claimTouch = (event: TouchEvent): void => {
    const finger = event.targetTouches[0];
    if (!finger) return;
    isDrag ??= event.timeStamp - down.timeStamp > HOLD_MILLISECONDS || headsFor(square, target, ...offset(finger));
    if (isDrag && event.cancelable) event.preventDefault();
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    piece?.removeAttribute("style");
    if (event.type === "pointerup" && !contains(square, event)) finish(contains(target, event));
  };

  square.setPointerCapture(down.pointerId);
  square.addEventListener("pointermove", follow, options);
  square.addEventListener("touchmove", claimTouch, options);
  square.addEventListener("pointerup", end, options);
  square.addEventListener("pointercancel", end, options);
}
