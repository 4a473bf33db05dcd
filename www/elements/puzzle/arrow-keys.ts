// The left and right arrow keys, wherever the focus is in a game: after a click on Next or Hint, for example.
import type { Session } from "./session.js";

/** They step through the moves, in a solution or from the stepper. Otherwise they move the focus to the board. */
export function handleArrowKey(event: KeyboardEvent, session: Session): void {
  const target = event.target as Element;
  const { host } = (event.currentTarget as Element).getRootNode() as ShadowRoot;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // A list of options uses these keys itself, and slotted controls belong to the page.
  const isFree = !event.defaultPrevented && !target.matches("select") && !host.contains(target);
  if (!step || !isFree || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { at, solution } = session.game;
  if (solution !== undefined || target.closest(".stepper")) session.seek(at + step);
  else (host as HTMLElement).focus();
}
