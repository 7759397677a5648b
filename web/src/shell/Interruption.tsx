/** The dialogs that the shell puts over a game's page. Behind them is only what all may see. */

import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Sentence } from "../ui/Log";
import { givenName, MarkedName, SeatShape, seatColour } from "../ui/seats";
import type { Aside } from "./game";
import { WaitingRoom } from "./Invitation";
import type { LiveTable } from "./LiveTable";

const RECAP_LINES = 4;

interface Props {
  table: LiveTable;
  seat: number;
}

export function Interruption({ table }: { table: LiveTable }) {
  const turn = table.turn.value;
  if (table.summary.value.waiting) return <WaitingRoom table={table} />;
  if (table.paused.value) return <Paused table={table} />;
  if (turn.kind === "hand-over") return <HandOver key={turn.seat} table={table} seat={turn.seat} />;
  if (turn.kind === "aside")
    return <QuickChoice table={table} seat={turn.seat} aside={turn.aside} />;
  return null;
}

function Recap({ table, count }: { table: LiveTable; count: number }) {
  const log = table.log.value;
  return (
    <ol class="recap" aria-label="Latest events">
      {log.slice(-count).map((line, index) => (
        <li key={log.length + index}>
          <Sentence table={table} text={line.text} />
        </li>
      ))}
    </ol>
  );
}

/** Lets whoever has just moved take that move back before the next person sits down. */
function TakeBack({ table }: { table: LiveTable }) {
  const seat = table.mayReturn.value;
  if (seat === null) return null;
  return (
    <button
      type="button"
      class="btn"
      disabled={table.busy.value}
      onClick={() => table.undoAs(seat)}
    >
      <Icon name="undo" />
      Undo for <bdi>{givenName(table, seat)}</bdi>
    </button>
  );
}

function HandOver({ table, seat }: Props) {
  const name = <bdi>{givenName(table, seat)}</bdi>;
  return (
    <Dialog title={<>Pass the screen to {name}</>} class="interruption">
      <svg class="seat-planet" viewBox="-110 -62 220 124" aria-hidden="true">
        <circle r="60" fill={seatColour(seat)} opacity=".12" />
        <circle r="44" fill={seatColour(seat)} />
        <path d="M34-28a44 44 0 0 1-62 62Q30 30 34-28" opacity=".18" />
        <path
          d="M-43 4C-120 48-60 52 6 24S110-50 36-27"
          fill="none"
          stroke="var(--ink)"
          stroke-width="3"
          stroke-linecap="round"
        />
        <SeatShape seat={seat} y={-8} size={36} fill="var(--ground)" />
      </svg>
      <p>Everyone's cards are hidden until {name} has the screen.</p>
      <Recap table={table} count={RECAP_LINES} />
      <div class="ui-actions">
        <button type="button" class="btn large gold" onClick={() => table.takeScreen(seat)}>
          I am {name}
        </button>
      </div>
      <div class="ui-actions">
        <TakeBack table={table} />
        <a class="btn" href="/">
          <Icon name="home" />
          Home
        </a>
      </div>
    </Dialog>
  );
}

function QuickChoice({ table, seat, aside }: Props & { aside: Aside }) {
  const title = (
    <>
      A quick choice for <MarkedName seat={seat} name={givenName(table, seat)} />
    </>
  );
  return (
    <Dialog title={title} class="interruption quick">
      <Recap table={table} count={1} />
      <p>
        <Sentence table={table} text={aside.question} />
      </p>
      <div class="ui-actions">
        {aside.offers.map(({ move, label }) => (
          <button
            key={move}
            type="button"
            class="btn large gold"
            disabled={table.busy.value}
            onClick={() => table.playAs(seat, move)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="ui-actions">
        {/* Always there, or it would tell the others that a card could be played. */}
        <button type="button" class="btn" onClick={() => table.takeScreen(seat)}>
          Look at my cards first
        </button>
        <TakeBack table={table} />
      </div>
    </Dialog>
  );
}

function Paused({ table }: { table: LiveTable }) {
  return (
    <Dialog title="Paused" class="interruption paused">
      <p>The clock and the computer players are waiting.</p>
      <div class="ui-actions">
        {table.canPause.value && (
          <button type="button" class="btn large gold" onClick={() => table.setPaused(false)}>
            <Icon name="play" />
            Resume
          </button>
        )}
        <a class="btn large" href="/">
          <Icon name="home" />
          Home
        </a>
      </div>
    </Dialog>
  );
}
