import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";
import "./layers.css";

/** Shows a popover above all else, and returns how to hide it. Safari 16 has no Popover API. */
export function showOnTop(element: HTMLElement): () => void {
  if (typeof element.showPopover === "function") {
    element.showPopover();
    return () => element.hidePopover();
  }
  // Without the API, only what is inside an open dialog can lie above it.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const home = dialog && !element.closest("dialog") ? element.parentElement : null;
  if (home) dialog?.append(element);
  element.toggleAttribute("data-floating", true);
  return () => {
    element.removeAttribute("data-floating");
    home?.append(element);
  };
}

/** Keeps a popover beside its anchor and on the screen, until the returned function is called. */
export function keepBeside(anchor: Element, popover: HTMLElement): () => void {
  const middleware = [offset(8), flip(), shift({ padding: 6, crossAxis: true })];
  return autoUpdate(anchor, popover, async () => {
    const { x, y } = await computePosition(anchor, popover, { strategy: "fixed", middleware });
    popover.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });
}
