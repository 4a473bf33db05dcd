// Ignores the second tap of a double tap if it lands on another control, as it does when the first opens a dialog.

const MILLISECONDS = 400;
const PIXELS = 24;

let isTouch = false;
let last: { click: MouseEvent; control: EventTarget | undefined } | undefined;

function isControl(target: EventTarget): boolean {
  return target instanceof Element && target.matches("button, a, label, input, select, summary");
}

/** `detail` counts a mouse's clicks, but Safari does not set it for taps, so those are compared by time and position. */
function isRepeat(click: MouseEvent, first: MouseEvent): boolean {
  if (!isTouch) return click.detail > 1;
  const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return click.timeStamp - first.timeStamp < MILLISECONDS && distance < PIXELS;
}

function recordPointerType({ pointerType }: PointerEvent): void {
  isTouch = pointerType !== "mouse";
}

function guard(click: MouseEvent): void {
  // The click came from the keyboard or a script.
  if (click.detail === 0) return;
  // The outermost, since a label passes its click on to its input.
  const control = click.composedPath().filter(isControl).at(-1);
  if (last?.control && control !== last.control && isRepeat(click, last.click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { click, control };
  }
}

addEventListener("click", guard, true);
addEventListener("pointerdown", recordPointerType, true);
