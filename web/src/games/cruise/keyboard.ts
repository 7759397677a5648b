/** The keyboard: Escape cancels a gesture, and the focus moves to where a decision is answered. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useCruise } from "./model/context";

/** Where a decision is answered, the likeliest place first. */
const ANSWERS = [".gc-tray .due", "main .due", ".gc-prompt .gc-move:last-child"];

function focusOnAnswer(): void {
  const held = document.activeElement;
  const free = held === document.body || held?.matches(".gc-spot:not(.due), .gc-move");
  if (!free || document.querySelector("dialog[open]")) return;
  const answers = ANSWERS.flatMap((each) => [...document.querySelectorAll<HTMLElement>(each)]);
  answers.find((each) => each.getClientRects().length > 0)?.focus();
}

export function useKeyboard(): void {
  const { table, gestures } = useCruise();
  const inUse = useRef(document.activeElement?.matches(":focus-visible") ?? false);
  useEffect(() => {
    const note = (event: Event) => {
      inUse.current = event instanceof KeyboardEvent;
      if (event instanceof KeyboardEvent && event.key === "Escape") gestures.cancel();
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, note, { signal: listening.signal });
    return () => listening.abort();
  }, [gestures]);
  const [ahead, resting] = [
    gestures.ahead.value,
    !gestures.sending.value && !gestures.menuAt.value,
  ];
  useLayoutEffect(() => {
    if (inUse.current && resting && table.offers.peek().length > 0) focusOnAnswer();
  }, [ahead, resting]);
}
