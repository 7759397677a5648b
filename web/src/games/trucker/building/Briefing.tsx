/** Before each flight's building: its class and its rules, and who is ready. */

import { useState } from "preact/hooks";
import type { Briefing as TableBriefing } from "../../../contract/game";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { GoalList } from "../../../ui/Stars";
import { SeatName } from "../../../ui/seats";
import { stored } from "../../../ui/stored";
import { GlyphIcon } from "../art/glyphs";
import { LastFlight } from "../flight/Settlement";
import type { YardView } from "../generated/views";
import { useTimeUntil } from "../model/hooks";
import { useTable } from "../model/table";
import { MissionBriefing } from "../parts/Mission";
import { TitleList } from "../parts/Titles";
import { RoadCards } from "../roads/RoadCards";
import type { Grid } from "../ship/grid";
import { Miniature } from "../ship/Ship";
import type { BuildController } from "./BuildController";
import { ClassNotes } from "./ClassNotes";
import "./briefing.css";

const MOST_KEPT = 20;

/** The briefings that this browser has closed. Those that wait for it cannot be closed. */
const closed = stored<unknown[]>("trucker.briefed", (found) => (Array.isArray(found) ? found : []));

interface Props {
  controller: BuildController;
  grid: Grid;
  building: YardView;
  seat: number;
}

/** The Enter that left the settlement may still be down. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function People({ unready }: Pick<TableBriefing, "unready">) {
  const table = useTable();
  const people = [...table.seats.value.entries()].filter(([, it]) => !it.bot && !it.resigned);
  if (people.length === 1 && people[0]?.[0] === table.seat.value) return null;
  return (
    <ul class="people" aria-label="Who is ready">
      {people.map(([seat]) => (
        <li key={seat} class={`chip ${unready.includes(seat) ? "" : "good"}`}>
          <SeatName table={table} seat={seat} />
          {unready.includes(seat) ? <small>reading</small> : <GlyphIcon name="tick" size={12} />}
          {!unready.includes(seat) && <span class="sr-only">ready</span>}
        </li>
      ))}
    </ul>
  );
}

function Start({ unready, awaited, ends, ready }: TableBriefing) {
  const left = useTimeUntil(ends);
  return (
    <>
      <div>
        <People unready={unready} />
        <p role="timer">
          {left !== null
            ? `Building starts in ${Math.ceil(left / 1000)} s, or when all are ready.`
            : `Building starts when ${awaited ? "you" : "all"} are ready.`}
        </p>
      </div>
      <a class="btn large round" href="/" aria-label="Home">
        <Icon name="home" />
      </a>
      {awaited && (
        <button
          type="button"
          class="btn large gold"
          autofocus
          onKeyDown={ignoreHeldKey}
          onClick={ready}
        >
          Ready
        </button>
      )}
    </>
  );
}

export function Briefing({ controller, grid, building, seat }: Props) {
  const table = useTable();
  const [looksBack, setLooksBack] = useState(false);
  const briefing = table.briefing?.value;
  const { round, flights, results } = table.view.value;
  const name = `${table.id} ${round}`;
  if (!briefing || table.over.value || !(building.turn || briefing.unready.length)) return null;
  if (closed.value.includes(name) && !briefing.awaited) return null;
  const close = () => {
    closed.value = [...closed.value, name].slice(-MOST_KEPT);
  };
  const { board } = grid;
  const challenge = table.goals?.value?.goals.length ? table.goals.value : null;
  return (
    <Dialog
      title={
        (flights.length === 1 && challenge?.title) || `Flight ${round + 1} of ${flights.length}`
      }
      class="tk-briefing single-press"
      onClose={briefing.awaited ? undefined : close}
    >
      <div class="trucker building">
        <div class="reading">
          {challenge && (
            <section class="challenge" aria-label="For the stars">
              <GoalList goals={challenge.goals.map(({ text, met }) => ({ text, met }))} />
              {round === 0 && <p>{challenge.twist}</p>}
            </section>
          )}
          <header>
            <Miniature grid={grid} parts={[]} seat={seat} />
            <div>
              <h3>Class {board.name}</h3>
              <p>{board.blurb}</p>
              {results.length > 0 && (
                <button type="button" class="btn" onClick={() => setLooksBack(true)}>
                  Last flight's results
                </button>
              )}
            </div>
          </header>
          <MissionBriefing />
          <RoadCards />
          <ClassNotes controller={controller} board={board} />
          <TitleList />
        </div>
        <div class="start">
          {building.turn ? (
            <>
              <p>Everyone builds in turn.</p>
              <button type="button" class="btn large gold" autofocus onClick={close}>
                To the warehouse
              </button>
            </>
          ) : (
            <Start {...briefing} />
          )}
        </div>
      </div>
      {looksBack && (
        <Dialog
          title={`The Class ${flights[round - 1]} flight`}
          class="tk-comparison"
          onClose={() => setLooksBack(false)}
        >
          <LastFlight />
        </Dialog>
      )}
    </Dialog>
  );
}
