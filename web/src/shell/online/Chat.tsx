import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../generated/server";
import { Icon } from "../../ui/Icon";
import { givenName, MarkedName } from "../../ui/seats";
import { stored } from "../../ui/stored";
import { ago } from "../../ui/words";
import type { LiveTable } from "../live/LiveTable";

const LONGEST_MESSAGE = 500;

/** For each table, the time of the last message that was on screen. */
const readUntil = stored(
  "read",
  (found): Partial<Record<string, number>> => ({
    ...(typeof found === "object" && found),
  }),
);

export const unreadAt = (table: LiveTable): ChatLine[] =>
  table.chat.value.filter(
    ({ at, seat }) => at > (readUntil.value[table.id] ?? 0) && !table.mySeats.value.includes(seat),
  );

export function ChatMessage({ table, line }: { table: LiveTable; line: ChatLine }) {
  return (
    <>
      <MarkedName seat={line.seat} name={line.name ?? givenName(table, line.seat)} />{" "}
      <bdi>{line.text}</bdi>
    </>
  );
}

export function Chat({ table }: { table: LiveTable }) {
  const list = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState("");
  const lines = table.chat.value;
  const latest = lines.at(-1)?.at;
  const seat = table.seat.value ?? table.mySeats.value[0];
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [latest]);
  useEffect(() => {
    if (latest) readUntil.value = { ...readUntil.peek(), [table.id]: latest };
  }, [latest, table]);

  async function say(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (seat === undefined || !text) return;
    setDraft("");
    const { ok } = await table.sendInBackground({ type: "chat", seat, text });
    if (!ok) setDraft((typed) => typed || text);
  }

  return (
    <section class="chat" aria-label="Chat">
      <h2 class="ui-heading">Chat</h2>
      <div ref={list} role="log" aria-label="Messages">
        {lines.map((line) => (
          <p key={`${line.at} ${line.id}`} title={ago(Date.now() - line.at)}>
            <ChatMessage table={table} line={line} />
          </p>
        ))}
        {lines.length === 0 && <p class="ui-note">Nothing has been said yet.</p>}
      </div>
      {seat === undefined ? (
        <p class="ui-note">Spectators read along. Only players write.</p>
      ) : (
        <form class="with-button" onSubmit={say}>
          <input
            class="ui-input"
            aria-label="Message"
            placeholder="Say something"
            autocomplete="off"
            enterkeyhint="send"
            maxLength={LONGEST_MESSAGE}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
            // Typing must not trigger a game's hotkeys.
            onKeyDown={(event) => event.stopPropagation()}
          />
          <button type="submit" class="btn solid round" aria-label="Send">
            <Icon name="next" />
          </button>
        </form>
      )}
    </section>
  );
}
