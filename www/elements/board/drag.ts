// Dragging a knight to the empty square, by mouse, pen or finger.

/** After a touch is held this long, movement in any direction is a drag instead of a scroll. */
const HOLD_MILLISECONDS = 250;

function contains(element: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Whether a touch that has moved by (x, y) is moving towards `target`. If not, it should scroll the page. */
function isMovingTowards(square: Element, target: Element, x: number, y: number): boolean {
  const [from, to] = [square.getBoundingClientRect(), target.getBoundingClientRect()];
  return x * (to.x - from.x) + y * (to.y - from.y) > 0 && Math.abs(x) > Math.abs(y) / 5;
}

/**
 * Starts dragging the piece on `square` after the pointerdown event `down`. Calls `finish` when the pointer is
 * released outside that square. A release inside it is an ordinary click.
 */
export function drag(
  down: PointerEvent,
  square: HTMLElement,
  target: Element,
  finish: (onTarget: boolean) => void,
): void {
  const piece = square.querySelector<SVGElement>(".piece");
  const listeners = new AbortController();
  const options = { signal: listeners.signal, passive: false };
  const offset = ({ clientX, clientY }: PointerEvent | Touch): [number, number] => [
    clientX - down.clientX,
    clientY - down.clientY,
  ];
  let isDrag: boolean | undefined;

  const onMove = (event: PointerEvent): void => {
    const [x, y] = offset(event);
    // A host page may scale the board with a transform.
    const scale = square.getBoundingClientRect().width / square.offsetWidth;
    piece?.style.setProperty("translate", `${x / scale}px ${y / scale}px`);
    piece?.style.setProperty("z-index", "3");
  };
  // Prevent scrolling only for drags. `touch-action: none` would block every scroll that starts on a movable knight.
  const preventScroll = (event: TouchEvent): void => {
    const touch = event.targetTouches[0];
    if (!touch) return;
    isDrag ??=
      event.timeStamp - down.timeStamp > HOLD_MILLISECONDS || isMovingTowards(square, target, ...offset(touch));
    if (isDrag && event.cancelable) event.preventDefault();
  };
  const end = (event: PointerEvent): void => {
    listeners.abort();
    piece?.removeAttribute("style");
    if (event.type === "pointerup" && !contains(square, event)) finish(contains(target, event));
  };

  square.setPointerCapture(down.pointerId);
  square.addEventListener("pointermove", onMove, options);
  square.addEventListener("touchmove", preventScroll, options);
  square.addEventListener("pointerup", end, options);
  square.addEventListener("pointercancel", end, options);
}
