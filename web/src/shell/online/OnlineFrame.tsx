/** Surrounds a game's page with the bar of players and the chat. The page shrinks to fit them. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { ScreenReaderText } from "../../ui/ScreenReaderText";
import { reservedEdges, viewport } from "../../ui/Stage";
import { givenName, MarkedName } from "../../ui/seats";
import { type DrawMenuEntry, ShellEntries } from "../../ui/TableMenu";
import { AlertOffer } from "../alerts/AlertOffer";
import type { LiveTable } from "../live/LiveTable";
import { Chat, ChatMessage, unreadAt } from "./Chat";
import { chatSpace } from "./chatSpace";
import { Dialogs, menuEntries, type OpenDialog } from "./dialogs";
import { Presence, Spectators, statusOf, TurnClock } from "./Players";
import { proposalToAnswer } from "./Proposals";
import { LoadRewards } from "./Rewards";
import "./bar.css";

const BAR_HEIGHT = 36;
/** With more seats a phone names only the one to move, or else its own. */
const PHONE_NAMES = 3;
const WIDEST_PHONE = 700;

interface Props {
  table: LiveTable;
}

/** A message about this screen's own seats, such as that a bot is playing for one. */
function noticeOf(table: LiveTable, opened: OpenDialog): ComponentChildren {
  const { seats, over, rematch, conceded, challenge, pause_agreed } = table.summary.value;
  const mine = table.mySeats.value;
  const act = (label: string, onClick: () => void) => (
    <button type="button" class="btn small gold" onClick={onClick}>
      {label}
    </button>
  );
  if (rematch) return act("Go to the rematch", table.rematch);
  if (over && challenge) return null;
  if (over) return conceded && <span>Ended by resignation {act("Rematch", table.rematch)}</span>;
  const proposed = proposalToAnswer(table);
  if (proposed || pause_agreed) {
    return (
      <span>
        <span>
          <bdi>{proposed ?? "The game is paused"}</bdi>
        </span>
        {act(proposed ? "Answer" : "Details", () => {
          opened.value = "proposals";
        })}
      </span>
    );
  }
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
      {act("Take my seat back", () =>
        table.sendInBackground({ type: "seat", seat, action: "return" }),
      )}
    </span>
  );
}

function SeatsButton({ table, onOpen }: Props & { onOpen(): void }) {
  const [seats, toMove] = [table.seats.value, table.toMove.value];
  const crowded = viewport.value.width < WIDEST_PHONE && seats.length > PHONE_NAMES;
  const named = toMove.length === 1 ? toMove[0] : table.seat.value;
  const classOf = (seat: number) =>
    `${toMove.includes(seat) ? "to-move" : ""} ${crowded && seat !== named ? "nameless" : ""}`;
  return (
    <button type="button" class="online-seats" onClick={onOpen}>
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
    <button type="button" class="online-chat-button" aria-expanded={open} onClick={onToggle}>
      {last && <ScreenReaderText text={`Chat, ${unread.length} unread.`} />}
      {last && (
        <span class="latest">
          <ChatMessage table={table} line={last} />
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

export function OnlineFrame({ table, children }: Props & { children: ComponentChildren }) {
  const opened: OpenDialog = useSignal(null);
  const [chatting, setChatting] = useState(false);
  const entries = useCallback(
    (entry: DrawMenuEntry) => menuEntries(table, opened, entry),
    [table, opened],
  );
  const notice = noticeOf(table, opened);
  const playingWithOthers = table.online.value && table.seat.value !== null && !table.over.value;
  const watched = table.spectators.value > 0;
  const timed = table.summary.value.turn_seconds > 0;
  const showsBar = Boolean(table.online.value || watched || timed || notice || chatting);
  const chat = chatting ? chatSpace(viewport.value) : { top: 0, right: 0 };
  const top = showsBar ? BAR_HEIGHT + chat.top : 0;
  const { right } = chat;
  useLayoutEffect(() => {
    reservedEdges.value = { top, right };
    return () => {
      reservedEdges.value = { top: 0, right: 0 };
    };
  }, [top, right]);
  const showPlayers = () => {
    opened.value = "players";
  };
  const chatSize = chat.top ? { height: `${chat.top}px` } : { width: `${right}px` };
  return (
    <>
      <ShellEntries.Provider value={entries}>{children}</ShellEntries.Provider>
      {showsBar && (
        <section class="online-bar" aria-label="At the table" style={{ height: `${BAR_HEIGHT}px` }}>
          <SeatsButton table={table} onOpen={showPlayers} />
          {notice && (
            <p class="online-notice" aria-live="polite">
              {notice}
            </p>
          )}
          {playingWithOthers && !notice && <AlertOffer />}
          <ChatButton table={table} open={chatting} onToggle={() => setChatting(!chatting)} />
        </section>
      )}
      {chatting && (
        <div
          class={`online-chat-panel ${chat.top ? "above" : ""}`}
          style={{ top: `${BAR_HEIGHT}px`, ...chatSize }}
        >
          <Chat table={table} />
        </div>
      )}
      <LoadRewards table={table} />
      <Dialogs table={table} opened={opened} />
    </>
  );
}
