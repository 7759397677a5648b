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
