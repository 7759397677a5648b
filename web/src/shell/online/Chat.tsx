import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../generated/server";
import { Icon } from "../../ui/Icon";
import { givenName, MarkedName } from "../../ui/seats";
import { stored } from "../../ui/stored";
import { ago } from "../../ui/words";
import type { LiveTable } from "../live/LiveTable";

import { outboxOf } from "./outbox";

const LONGEST_MESSAGE = 500;
const END_SLACK_PX = 8;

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

const isAtEnd = (list: Element) =>
  list.scrollHeight - list.scrollTop - list.clientHeight < END_SLACK_PX;

interface MessageProps {
  table: LiveTable;
  line: Pick<ChatLine, "seat" | "name" | "text"> & Partial<ChatLine>;
}

export function ChatMessage({ table, line }: MessageProps) {
  return (
    <>
      <MarkedName seat={line.seat} name={line.name ?? givenName(table, line.seat)} />{" "}
      <bdi class={line.notice ? "chat-notice" : undefined}>{line.text}</bdi>
    </>
  );
}

export function Chat({ table }: { table: LiveTable }) {
  const list = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);
  const outbox = outboxOf(table);
  const lines = table.chat.value;
  const unsent = outbox.unsent.value;
  const latest = lines.at(-1)?.at;
  const seat = table.seat.value ?? table.mySeats.value[0];
  useLayoutEffect(() => {
    if (following) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [latest, unsent.length, following]);
  useEffect(() => {
    if (latest && following) readUntil.value = { ...readUntil.peek(), [table.id]: latest };
  }, [latest, following, table]);

  function say(event: Event) {
    event.preventDefault();
    setFollowing(true);
    if (seat !== undefined) void outbox.send(seat);
  }

  return (
    <section class="chat" aria-label="Chat">
      <h2 class="ui-heading">Chat</h2>
      <div
        ref={list}
        role="log"
        aria-label="Messages"
        tabindex={0}
        onScroll={({ currentTarget }) => setFollowing(isAtEnd(currentTarget))}
      >
        {lines.map((line) => (
          <p key={`${line.at} ${line.id}`} title={ago(Date.now() - line.at)}>
            <ChatMessage table={table} line={line} />
          </p>
        ))}
        {unsent.map((line, index) => (
          <p key={`unsent ${index}`}>
            <ChatMessage table={table} line={{ ...line, name: null }} />{" "}
            <small class="ui-note">Sending…</small>
          </p>
        ))}
        {lines.length + unsent.length === 0 && <p class="ui-note">Nothing has been said yet.</p>}
      </div>
      {!following && unreadAt(table).length > 0 && (
        <button type="button" class="btn small gold" onClick={() => setFollowing(true)}>
          Show new messages
        </button>
      )}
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
            value={outbox.draft.value}
            onInput={(event) => {
              outbox.draft.value = event.currentTarget.value;
            }}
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
