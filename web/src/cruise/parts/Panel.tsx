import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  note?: ComponentChildren;
  class: string;
  children: ComponentChildren;
}

export function Panel({ title, note, class: kind, children }: Props) {
  return (
    <section class={`gc-panel ${kind}`} aria-label={title}>
      <header>
        <h2 class="ui-heading">{title}</h2>
        {note}
      </header>
      {children}
    </section>
  );
}
