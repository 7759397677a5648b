import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  /** The label of the button that goes ahead. */
  action: ComponentChildren;
  onAnswer(goAhead: boolean): void;
  children: ComponentChildren;
}

/** Asks before a likely mistake. Enter, Escape and a touch outside all go back. */
export function Confirm({ action, onAnswer, children }: Props) {
  return (
    <Dialog title="Are you sure?" class="ui-notice ui-confirm" onClose={() => onAnswer(false)}>
      <p id="ui-confirm-why">{children}</p>
      <div class="ui-actions">
        <button
          type="button"
          class="btn large gold"
          aria-describedby="ui-confirm-why"
          autofocus
          onClick={() => onAnswer(false)}
        >
          Go back
        </button>
        <button type="button" class="btn large" data-go-ahead onClick={() => onAnswer(true)}>
          <span>{action}</span>
        </button>
      </div>
    </Dialog>
  );
}
