/** Puts text on the clipboard, and returns whether the browser allowed it. `button` is the control that was pressed. */
export async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP and most iframes have no clipboard API. The box goes beside the button, because nothing outside an
    // open dialog can be selected.
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    return copied;
  }
}
