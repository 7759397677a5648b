/**
 * Ignores the second half of a double click or tap, if the first half has put something else under
 * the pointer, and a quick second Enter or Space if the first has moved the focus to something else.
 * Pressing one control twice, such as Undo or a stepper, still counts twice.
 *
 * Two classes change that for all inside them. `single-press` is for buttons that look the same at
 * the next step, such as Next. `every-press` is for where players race, so that every press counts.
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
const DOUBLE_KEY_MS = 300;
const PRESSED_BY_KEY = 'button, a, summary, [role="button"]';
const CONTROL = `${PRESSED_BY_KEY}, label, input, select, textarea`;

interface Press {
  x: number;
  y: number;
  time: number;
  touch: boolean;
  control: string | null;
  ignored?: boolean;
}

/** By meaning and not by element, since a redraw may reuse an element or replace it. */
function controlOf(element: Element | null): string | null {
  const control = element?.closest<HTMLElement>(CONTROL);
  if (!control) return null;
  const { spot, square } = control.dataset;
  return spot ?? square ?? control.getAttribute("aria-label") ?? control.textContent;
}

const controlAt = (x: number, y: number) => controlOf(document.elementFromPoint(x, y));

function isStray(target: Element, replaced: boolean): boolean {
  return !target.closest(".every-press") && (replaced || target.closest(".single-press") !== null);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The system counts a mouse's clicks by its owner's settings. Safari does not count taps. */
function isDouble(first: Press, second: Press, { detail }: MouseEvent): boolean {
  if (!second.touch) return detail > 1;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return detail > 0 && second.time - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function guardPointer(): void {
  let first: Press | undefined;
  let second: Press | undefined;
  const note = ({ clientX: x, clientY: y, timeStamp: time, pointerType }: PointerEvent) => {
    // Whoever presses a third time means it.
    first = second?.ignored ? undefined : second;
    second = { x, y, time, touch: pointerType !== "mouse", control: controlAt(x, y) };
  };
  const judge = (event: MouseEvent) => {
    if (!first || !second || !isDouble(first, second, event)) return;
    if (!isStray(event.target as Element, controlAt(first.x, first.y) !== first.control)) return;
    second.ignored = true;
    drop(event);
  };
  addEventListener("pointerdown", note, true);
  // The first would move the focus, and the second would press.
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}

function guardKeys(): void {
  let first: { key: string; time: number; control: string | null } | undefined;
  let ignored = false;
  const judge = (event: KeyboardEvent) => {
    const { key, timeStamp: time, repeat } = event;
    const target = event.target as Element;
    const control = controlOf(target);
    // A key that is held down is one press. Whoever presses a third time means it.
    const again = first?.key === key && (repeat || (!ignored && time - first.time < DOUBLE_KEY_MS));
    const presses = (key === "Enter" || key === " ") && target.matches(PRESSED_BY_KEY);
    ignored = again && presses && isStray(target, control !== first?.control);
    if (ignored) drop(event);
    else first = { key, time, control };
  };
  addEventListener("keydown", judge, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => ignored && drop(event), true);
}

export function ignoreStraySecondPresses(): void {
  guardPointer();
  guardKeys();
}
