// The keys of a game: Undo and Redo, and the arrows that step through its moves.
import { redo, undo } from "../../game/history.js";
import type { Session } from "./session.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const LIST_STEPS: Record<string, number> = { ...STEPS, ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes; Command works as Ctrl. A text field keeps these keys for itself. */
export function handleUndoKey(event: KeyboardEvent, session: Session): void {
  const isFree = !event.defaultPrevented && !(event.target as Element).matches(":read-write");
  if (!isFree || !(event.ctrlKey || event.metaKey) || event.altKey || !/^[yz]$/i.test(event.key)) return;
  event.preventDefault();
  const history = (event.shiftKey || /y/i.test(event.key) ? redo : undo)(session.history);
  if (history) session.setHistory(history);
}

/** The arrows step in a solution, and from the move list or the stepper. Otherwise they move the focus to the board. */
export function handleArrowKey(event: KeyboardEvent, session: Session): void {
  const target = event.target as Element;
  const { host } = (event.currentTarget as Element).getRootNode() as ShadowRoot;
  const step = (target.closest(".moves") ? LIST_STEPS : STEPS)[event.key];
  // A list of options uses these keys itself, and slotted controls belong to the page.
  const isFree = !event.defaultPrevented && !target.matches("select") && !host.contains(target);
  if (!step || !isFree || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { at, solution } = session.game;
  if (solution !== undefined || target.closest(".panel")) session.seek(at + step);
  else (host as HTMLElement).focus();
}
