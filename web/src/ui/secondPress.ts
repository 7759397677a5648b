/**
 * Ignores the second half of a double click or tap, if the first half has put something else under
 * the pointer. Pressing one control twice, such as Undo or a stepper, still counts twice.
 *
 * Two classes change that for all inside them. `single-press` is for buttons that look the same at
 * the next step, such as Next. `every-press` is for where players race, so that every press counts.
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
const CONTROL = 'button, a, label, summary, input, select, textarea, [role="button"]';

interface Press {
  x: number;
  y: number;
  time: number;
  touch: boolean;
  control: string | null;
  ignored?: boolean;
}

/** By meaning and not by element, since a redraw may reuse an element or replace it. */
function controlAt(x: number, y: number): string | null {
  const control = document.elementFromPoint(x, y)?.closest<HTMLElement>(CONTROL);
  if (!control) return null;
  const { spot, square } = control.dataset;
  return spot ?? square ?? control.getAttribute("aria-label") ?? control.textContent;
}

/** The system counts a mouse's clicks by its owner's settings. Safari does not count taps. */
function isDouble(first: Press, second: Press, { detail }: MouseEvent): boolean {
  if (!second.touch) return detail > 1;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return detail > 0 && second.time - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

export function ignoreStraySecondPresses(): void {
  let first: Press | undefined;
  let second: Press | undefined;
  const note = ({ clientX: x, clientY: y, timeStamp: time, pointerType }: PointerEvent) => {
    // Whoever presses a third time means it.
    first = second?.ignored ? undefined : second;
    second = { x, y, time, touch: pointerType !== "mouse", control: controlAt(x, y) };
  };
  const judge = (event: MouseEvent) => {
    const target = event.target as Element;
    if (!first || !second || !isDouble(first, second, event)) return;
    if (target.closest(".every-press")) return;
    const replaced = controlAt(first.x, first.y) !== first.control;
    if (!replaced && !target.closest(".single-press")) return;
    second.ignored = true;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", note, true);
  // The first would move the focus, and the second would press.
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}
