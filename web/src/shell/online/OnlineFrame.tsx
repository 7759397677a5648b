/** What surrounds a game's page: the company's bar and the chat. The page makes room for both. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { Spoken } from "../../ui/ScreenReaderText";
import { reserved, room } from "../../ui/Stage";
import { givenName, MarkedName } from "../../ui/seats";
import { type Entry, ShellEntries } from "../../ui/TableMenu";
import type { LiveTable } from "../live/LiveTable";
import { Chat, Said, unreadAt } from "./Chat";
import { chatRoom } from "./chatSpace";
import { Dialogs, menuEntries, type Opened } from "./dialogs";
import { Presence, Spectators, statusOf, TurnClock } from "./Players";
import "./bar.css";

const BAR_HEIGHT = 36;
/** With more seats a phone names only the one to move, or else its own. */
const PHONE_NAMES = 3;
const WIDEST_PHONE = 700;

interface Props {
  table: LiveTable;
}

/** Something about this screen's own place at the table, if there is anything to say. */
function noticeOf(table: LiveTable): ComponentChildren {
  const { seats, over, rematch, conceded } = table.summary.value;
  const mine = table.mySeats.value;
  const act = (label: string, onClick: () => void) => (
    <button type="button" class="btn small gold" onClick={onClick}>
      {label}
    </button>
  );
  if (rematch) return act("Go to the rematch", table.rematch);
  if (over) return conceded && <span>Ended by resignation {act("Rematch", table.rematch)}</span>;
  const seat = mine.find((each) => seats[each]?.stand_in && !seats[each].resigned);
  if (seat === undefined) {
    return mine.length > 0 && mine.every((each) => seats[each]?.resigned) && "You resigned";
  }
  return (
    <span>
      <span>
        {seats[seat]?.timed_out ? "Time ran out: a bot plays" : "A bot plays"} for{" "}
        <bdi>{mine.length > 1 ? givenName(table, seat) : "you"}</bdi>
      </span>
      {act("Take my seat back", () => table.tell({ type: "seat", seat, action: "return" }))}
    </span>
  );
}

function Company({ table, onOpen }: Props & { onOpen(): void }) {
  const [seats, toMove] = [table.seats.value, table.toMove.value];
  const crowded = room.value.width < WIDEST_PHONE && seats.length > PHONE_NAMES;
  const named = toMove.length === 1 ? toMove[0] : table.seat.value;
  const classOf = (seat: number) =>
    `${toMove.includes(seat) ? "to-move" : ""} ${crowded && seat !== named ? "nameless" : ""}`;
  return (
    <button type="button" class="lounge-company" onClick={onOpen}>
      {seats.map(({ name }, seat) => (
        <span key={`seat ${seat}`} class={classOf(seat)}>
          <MarkedName seat={seat} name={name} />
          <Presence table={table} seat={seat} />
          <span class="sr-only">: {statusOf({ table, seat })}.</span>
          <TurnClock table={table} seat={seat} />
        </span>
      ))}
      <Spectators table={table} />
    </button>
  );
}

function ChatButton({ table, open, onToggle }: Props & { open: boolean; onToggle(): void }) {
  const unread = open ? [] : unreadAt(table);
  const last = unread.at(-1);
  return (
    <button type="button" class="lounge-chat" aria-expanded={open} onClick={onToggle}>
      {last && <Spoken text={`Chat, ${unread.length} unread.`} />}
      {last && (
        <span class="latest">
          <Said table={table} line={last} />
        </span>
      )}
      <span class="btn small solid">
        <Icon name={open ? "close" : "chat"} />
        Chat
        {last && <b>{unread.length}</b>}
      </span>
    </button>
  );
}

export function Lounge({ table, children }: Props & { children: ComponentChildren }) {
  const opened: Opened = useSignal(null);
  const [chatting, setChatting] = useState(false);
  const entries = useCallback((entry: Entry) => menuEntries(table, opened, entry), [table, opened]);
  const notice = noticeOf(table);
  const watched = table.spectators.value > 0;
  const timed = table.summary.value.turn_seconds > 0;
  const barred = Boolean(table.online.value || watched || timed || notice || chatting);
  const chat = chatting ? chatRoom(room.value) : { top: 0, right: 0 };
  const top = barred ? BAR_HEIGHT + chat.top : 0;
  const { right } = chat;
  useLayoutEffect(() => {
    reserved.value = { top, right };
    return () => {
      reserved.value = { top: 0, right: 0 };
    };
  }, [top, right]);
  const showPlayers = () => {
    opened.value = "players";
  };
  const chatSize = chat.top ? { height: `${chat.top}px` } : { width: `${right}px` };
  return (
    <>
      <ShellEntries.Provider value={entries}>{children}</ShellEntries.Provider>
      {barred && (
        <section class="lounge-bar" aria-label="At the table" style={{ height: `${BAR_HEIGHT}px` }}>
          <Company table={table} onOpen={showPlayers} />
          {notice && (
            <p class="lounge-notice" aria-live="polite">
              {notice}
            </p>
          )}
          <ChatButton table={table} open={chatting} onToggle={() => setChatting(!chatting)} />
        </section>
      )}
      {chatting && (
        <div
          class={`lounge-dock ${chat.top ? "above" : ""}`}
          style={{ top: `${BAR_HEIGHT}px`, ...chatSize }}
        >
          <Chat table={table} />
        </div>
      )}
      <Dialogs table={table} opened={opened} />
    </>
  );
}
