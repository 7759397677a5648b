import type { ComponentChildren } from "preact";
import type { Table } from "../contract/game";
import { Icon } from "./Icon";
import { showWhyNot } from "./whyNot";
import "./bars.css";

const NOTHING_TO_UNDO = {
  cause: "A move can be taken back only until something hidden is shown or another player moves.",
  rule: null,
};

interface Props {
  title: ComponentChildren;
  detail?: ComponentChildren;
  icon?: ComponentChildren;
  /** Stands between the words and the buttons. */
  extra?: ComponentChildren;
  /** Nothing is asked of this screen, so the bar is not highlighted. */
  waiting?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** The one place that says what to do now. */
export function Prompt({ title, detail, icon, extra, waiting, class: more = "", children }: Props) {
  return (
    <section class={`ui-prompt ${waiting ? "waiting" : ""} ${more}`} aria-label="What to do">
      {icon && <span class="ui-prompt-icon">{icon}</span>}
      <div class="ui-prompt-words" role="status">
        <strong>{title}</strong>
        {detail && <div>{detail}</div>}
      </div>
      {extra}
      <div class="ui-prompt-buttons">{children}</div>
    </section>
  );
}

export function StepCounter({
  label,
  count,
  current,
}: {
  label: string;
  count: number;
  current: number;
}) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return (
    <p class="ui-step-counter" role="img" aria-label={`${label} ${current} of ${count}`}>
      <span>{label}</span>
      {numbers.map((number) => (
        <i key={number} class={number === current ? "now" : number < current ? "done" : ""}>
          {number}
        </i>
      ))}
    </p>
  );
}

export function UndoButton({ table, count = 1 }: { table: Table; count?: number }) {
  const possible = table.undoable.value;
  return (
    <button
      type="button"
      class="btn solid"
      aria-disabled={possible === 0}
      onClick={({ currentTarget }) =>
        possible
          ? table.undo(Math.min(count, possible))
          : showWhyNot(table, currentTarget, NOTHING_TO_UNDO)
      }
    >
      <Icon name="undo" />
      Undo
    </button>
  );
}
