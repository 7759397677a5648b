/** Who sits where, and who is here. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatInfo } from "../../generated/server";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SeatFace } from "../../ui/Portrait";
import { tablePath } from "../../ui/router";
import { givenName, SeatMark } from "../../ui/seats";
import { countdown } from "../../ui/words";
import { keepFirstName } from "../client/player";
import { botTitle, HUMAN, isBot, LONGEST_NAME, OPEN } from "../client/tables";
import type { LiveTable } from "../live/LiveTable";
import { NewSeatLink } from "./SeatLinks";
import { ShareLink } from "./ShareLink";

const LOW_TIME_MS = 20_000;

interface Props {
  table: LiveTable;
  seat: number;
}

const infoOf = ({ table, seat }: Props) => table.summary.value.seats[seat] as SeatInfo;
const isHere = ({ table, seat }: Props) => table.latest.value.state.connected.includes(seat);

/** Whether this screen's player can do something about the seat's absent one. */
function isMissed(props: Props): boolean {
  const { kind, resigned } = infoOf(props);
  const playing = props.table.mySeats.value.length > 0 && !props.table.over.value;
  return playing && kind === HUMAN && !resigned && !isHere(props);
}

export function statusOf(props: Props): string {
  const { kind, stand_in, resigned, timed_out, program } = infoOf(props);
  if (kind === OPEN) return "Waiting for a friend";
  if (isBot(kind)) return botTitle(kind);
  if (resigned) return "Resigned";
  const presence = isHere(props) ? "Connected" : "Away";
  const where = program ? `A guest's bot, ${presence.toLowerCase()}` : presence;
  return stand_in ? `${timed_out ? "Out of time" : where}; a bot is playing` : where;
}

/** A full dot for someone connected, a ring for someone away. */
export function Presence(props: Props) {
  const { kind, stand_in, resigned } = infoOf(props);
  if (resigned) return <Icon name="flag" />;
  if (stand_in || isBot(kind)) return <Icon name="bot" />;
  return kind === OPEN ? null : <i class={`presence ${isHere(props) ? "here" : ""}`} />;
}

export function TurnClock({ table, seat }: Props) {
  const { state, received } = table.latest.value;
  const allowed = state.clocks[seat] ?? null;
  const [, tick] = useState(0);
  useEffect(() => {
    if (allowed === null) return;
    const timer = setInterval(() => tick(performance.now()), 500);
    return () => clearInterval(timer);
  }, [allowed]);
  if (allowed === null) return null;
  const left = allowed - (performance.now() - received);
  return (
    <span class={`turn-clock ${left < LOW_TIME_MS ? "hurry" : ""}`} role="timer">
      {countdown(left)}
    </span>
  );
}

function OwnName(props: Props) {
  const { table, seat } = props;
  const [draft, setDraft] = useState(infoOf(props).name ?? "");
  const rename = async () => {
    const name = draft.trim();
    if (name === (infoOf(props).name ?? "")) return;
    const { ok } = await table.sendInBackground({
      type: "seat",
      seat,
      action: "rename",
      name: name || null,
    });
    if (ok && table.mySeats.peek().length === 1) await keepFirstName(name);
  };
  return (
    <input
      class="ui-input"
      aria-label="Your name"
      placeholder="Your name"
      maxLength={LONGEST_NAME}
      value={draft}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={rename}
    />
  );
}

interface ListProps {
  table: LiveTable;
  /** What can be done about a seat that is not this screen's. */
  controls(info: SeatInfo, seat: number): ComponentChildren;
}

export function SeatList({ table, controls }: ListProps) {
  const { seats, over, rated } = table.summary.value;
  const [linking, setLinking] = useState<number | null>(null);
  return (
    <>
      <ol class="seat-list" aria-label="Seats">
        {seats.map((info, seat) => {
          const mine = table.mySeats.value.includes(seat);
          return (
            <li key={`seat ${seat}`} class={info.kind === OPEN ? "open" : ""}>
              <SeatMark seat={seat} size={22} />
              <SeatFace table={table} seat={seat} />
              <div>
                <b>
                  <bdi>{info.kind === OPEN ? "Open seat" : givenName(table, seat)}</bdi>
                  {mine && " (you)"}
                </b>
                <p class="ui-note">
                  <Presence table={table} seat={seat} /> {statusOf({ table, seat })}
                </p>
              </div>
              {mine ? (
                !over && <OwnName table={table} seat={seat} />
              ) : (
                <span class="seat-controls">
                  {isMissed({ table, seat }) && !rated && (
                    <button type="button" class="btn" onClick={() => setLinking(seat)}>
                      <Icon name="link" />
                      New link
                    </button>
                  )}
                  {controls(info, seat)}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      {linking !== null && (
        <NewSeatLink table={table} seat={linking} onClose={() => setLinking(null)} />
      )}
    </>
  );
}

export function Spectators({ table }: { table: LiveTable }) {
  const { spectators } = table.latest.value.state;
  if (spectators === 0) return null;
  return (
    <span class="spectators">
      <Icon name="eye" />
      {spectators} <span>watching</span>
    </span>
  );
}

export function PlayersDialog({ table, onClose }: { table: LiveTable; onClose(): void }) {
  const [seat = 0] = table.mySeats.value;
  const { by_post, turn_seconds } = table.summary.value;
  const controls = ({ stand_in }: SeatInfo, other: number) =>
    !stand_in &&
    !(by_post && turn_seconds > 0) &&
    isMissed({ table, seat: other }) && (
      <button
        type="button"
        class="btn"
        onClick={() => table.sendInBackground({ type: "seat", seat, action: "replace", other })}
      >
        <Icon name="bot" />
        Let a bot play
      </button>
    );
  return (
    <Dialog title="Players" class="online-dialog" onClose={onClose}>
      <SeatList table={table} controls={controls} />
      {table.summary.value.rated && (
        <p class="ui-note">
          This game is rated. A seat that a bot is playing at the end comes below those who stayed.
        </p>
      )}
      <h3 class="ui-heading">
        Spectators <Spectators table={table} />
      </h3>
      <p class="ui-note">Whoever opens this link sees what is public, and the chat.</p>
      <ShareLink path={tablePath(table.id)} label="Link for spectators" />
    </Dialog>
  );
}
