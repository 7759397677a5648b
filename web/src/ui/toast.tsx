import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { showOnTop } from "./popover";
import "./layers.css";

const SHOWN_MS = 7000;

const current = signal<ComponentChildren>(null);
/** Each dialog has its own layer, because everything outside the topmost dialog is inert. */
const layers = signal<string[]>([]);
let timer: number | undefined;

export function dismissToast(): void {
  clearTimeout(timer);
  current.value = null;
}

/** Shows a short message for a few seconds, in place of the last one. */
export function toast(content: ComponentChildren): void {
  clearTimeout(timer);
  current.value = content;
  timer = window.setTimeout(dismissToast, SHOWN_MS);
}

export function ToastLayer() {
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    layers.value = [...layers.peek(), id];
    return () => {
      layers.value = layers.peek().filter((other) => other !== id);
    };
  }, [id]);
  const content = layers.value.at(-1) === id ? current.value : null;
  useLayoutEffect(() => {
    const element = box.current;
    if (!content || !element) return;
    return showOnTop(element);
  }, [content]);
  if (!content) return null;
  return (
    <div ref={box} class="ui-toast" role="alert" popover="manual">
      <p>{content}</p>
      <button type="button" aria-label="Dismiss" onClick={dismissToast}>
        <Icon name="close" />
      </button>
    </div>
  );
}
