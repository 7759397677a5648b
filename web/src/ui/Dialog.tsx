import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { ToastLayer } from "./toast";
import "./layers.css";

interface Props {
  title: ComponentChildren;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  class?: string;
  /** So many pixels at the top of the window stay in plain sight. */
  below?: number;
  children?: ComponentChildren;
}

const openDialogs = signal(0);

function Modal({ title, onClose, class: extra = "", below, children }: Props) {
  const box = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    if (!dialog?.querySelector("[autofocus]")) dialog?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={box}
      class={`ui-dialog ${below ? "below" : ""} ${extra}`}
      style={{ "--below": below && `${below}px` }}
      tabindex={-1}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        // A game's keys must not act on the table behind.
        event.stopPropagation();
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose?.();
      }}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onClick={(event) => event.target === box.current && onClose?.()}
    >
      <div class="ui-dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <button type="button" class="btn round" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      <div class="ui-dialog-body">{children}</div>
      <ToastLayer />
    </dialog>
  );
}

/** Modal for as long as it is mounted. */
export function Dialog(props: Props) {
  useLayoutEffect(() => {
    openDialogs.value = openDialogs.peek() + 1;
    return () => {
      openDialogs.value = openDialogs.peek() - 1;
    };
  }, []);
  return <Modal {...props} />;
}

/** A dialog that waits until the others have been closed, so as not to cover them. */
export function QueuedDialog(props: Props) {
  return openDialogs.value > 0 ? null : <Modal {...props} />;
}

/** A dialog along the right edge. */
export function Drawer(props: Props) {
  return <Dialog {...props} class={`ui-drawer ${props.class ?? ""}`} />;
}
