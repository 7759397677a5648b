/** One tooltip for the whole page, shown on hover, on keyboard focus and on touch. */

import { arrow, computePosition, flip, offset, shift } from "@floating-ui/dom";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { showOnTop } from "./popover";
import "./layers.css";

export type TipContent = ComponentChildren | (() => ComponentChildren);

const HOVER_MS = 280;
const LONG_PRESS_MS = 450;
const USABLE = 'button:enabled, a, [role="button"]:not([aria-disabled="true"])';
const TIP_ID = "ui-tip";
/** Our own event, since Chromium makes a tab stop of every drawing that listens for focus. */
const KEYBOARD_FOCUS = "keyboardfocus";

const shown = signal<{ anchor: Element; content: TipContent } | null>(null);
let timer: number | undefined;
/** A long press shows a button's tooltip, so the click that may follow must not press it. */
let longPressed = false;

export function hideTip(): void {
  clearTimeout(timer);
  shown.value = null;
}

function showAfter(ms: number, anchor: Element, content: TipContent): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    longPressed = ms === LONG_PRESS_MS;
    shown.value = anchor.isConnected ? { anchor, content } : null;
  }, ms);
}

function delayFor(event: PointerEvent, anchor: Element): number {
  if (event.pointerType === "touch") return anchor.closest(USABLE) ? LONG_PRESS_MS : 0;
  return shown.peek() ? 0 : HOVER_MS;
}

/** Props that give an element a tooltip. A tap shows it, or a long press if the tap has a use. */
export function tip(content: TipContent) {
  if (!content) return {};
  return {
    onPointerEnter(event: PointerEvent) {
      const anchor = event.currentTarget as Element;
      showAfter(delayFor(event, anchor), anchor, content);
    },
    onPointerLeave(event: PointerEvent) {
      const anchor = event.currentTarget as Element;
      clearTimeout(timer);
      if (event.pointerType !== "touch") timer = window.setTimeout(hideTip, 60);
      else if (!anchor.closest(USABLE)) showAfter(0, anchor, content);
    },
    [`on${KEYBOARD_FOCUS}`](event: Event) {
      event.stopPropagation();
      showAfter(0, event.currentTarget as Element, content);
    },
  };
}

interface TipProps {
  title: ComponentChildren;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

export function Tip({ title, footer, children }: TipProps) {
  return (
    <>
      <strong class="ui-tip-title">{title}</strong>
      {children}
      {footer && <div class="ui-tip-footer">{footer}</div>}
    </>
  );
}

function announceFocus({ target }: Event): void {
  if (!(target instanceof Element && target.matches(":focus-visible"))) return;
  hideTip();
  target.dispatchEvent(new Event(KEYBOARD_FOCUS, { bubbles: true }));
}

function listen(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const swallowAfterLongPress = (event: Event) => {
    if (!longPressed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const dismiss = (event: Event) => {
    longPressed = false;
    // A touch fires pointerenter before pointerdown, so its pending tooltip must not be cancelled.
    if ((event as PointerEvent).pointerType === "touch") shown.value = null;
    else hideTip();
  };
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, dismiss, options);
  for (const type of ["click", "contextmenu"])
    addEventListener(type, swallowAfterLongPress, options);
  addEventListener("focusin", announceFocus, options);
  return () => listening.abort();
}

async function place(box: HTMLElement, anchor: Element): Promise<void> {
  const pointer = box.lastElementChild as HTMLElement;
  const { x, y, placement, middlewareData } = await computePosition(anchor, box, {
    strategy: "fixed",
    middleware: [
      offset(9),
      flip(),
      shift({ padding: 6, crossAxis: true }),
      arrow({ element: pointer, padding: 10 }),
    ],
  });
  box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  box.dataset.side = placement;
  pointer.style.left = `${middlewareData.arrow?.x ?? 0}px`;
}

export function TooltipLayer() {
  const box = useRef<HTMLDivElement>(null);
  const now = shown.value;
  useEffect(listen, []);
  useLayoutEffect(() => {
    if (!now || !box.current) return;
    const element = box.current;
    // Shown afresh each time, so that it lies above a dialog opened since.
    const hide = showOnTop(element);
    now.anchor.setAttribute("aria-describedby", TIP_ID);
    void place(element, now.anchor);
    const watcher = new MutationObserver(() => now.anchor.isConnected || hideTip());
    watcher.observe(document.body, { childList: true, subtree: true });
    return () => {
      watcher.disconnect();
      now.anchor.removeAttribute("aria-describedby");
      hide();
    };
  }, [now]);
  return (
    <aside aria-label="Tooltip" hidden={!now}>
      <div ref={box} id={TIP_ID} class="ui-tip" role="tooltip" popover="manual">
        <div>{typeof now?.content === "function" ? now.content() : now?.content}</div>
        <i class="ui-tip-arrow" />
      </div>
    </aside>
  );
}
