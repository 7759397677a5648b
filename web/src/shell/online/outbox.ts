/** What this screen is about to say at a table. It outlasts the chat's panel. */

import { computed, signal } from "@preact/signals";
import type { ChatLine } from "../../generated/server";
import type { LiveTable } from "../live/LiveTable";

interface Unsent extends Pick<ChatLine, "seat" | "text"> {
  /** The chat's length when it was sent. */
  after: number;
}

class Outbox {
  readonly draft = signal("");
  private readonly unanswered = signal<readonly Unsent[]>([]);
  /** A message reaches the chat just before its answer does. */
  readonly unsent = computed(() =>
    this.unanswered.value.filter(({ seat, text, after }) =>
      this.table.chat.value.slice(after).every((line) => line.seat !== seat || line.text !== text),
    ),
  );

  constructor(private readonly table: LiveTable) {}

  async send(seat: number): Promise<void> {
    const text = this.draft.peek().trim();
    if (!text) return;
    const message = { seat, text, after: this.table.chat.peek().length };
    this.draft.value = "";
    this.unanswered.value = [...this.unanswered.peek(), message];
    const { ok } = await this.table.sendInBackground({ type: "chat", seat, text });
    this.unanswered.value = this.unanswered.peek().filter((each) => each !== message);
    if (!ok) this.draft.value = `${text} ${this.draft.peek()}`.trimEnd();
  }
}

const outboxes = new WeakMap<LiveTable, Outbox>();

export function outboxOf(table: LiveTable): Outbox {
  const outbox = outboxes.get(table) ?? new Outbox(table);
  outboxes.set(table, outbox);
  return outbox;
}
