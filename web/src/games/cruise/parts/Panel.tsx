import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { InRivalBoard } from "./Spot";

interface Props {
  title: string;
  note?: ComponentChildren;
  class: string;
  children: ComponentChildren;
}

export function Panel({ title, note, class: kind, children }: Props) {
  // A rival's panels have the same names as one's own, so they are not ARIA landmarks.
  const role = useContext(InRivalBoard) ? "group" : undefined;
  return (
    <section class={`gc-panel ${kind}`} role={role} aria-label={title}>
      <header>
        <h2 class="ui-heading">{title}</h2>
        {note}
      </header>
      {children}
    </section>
  );
}
