import { Spoken } from "../../../ui/ScreenReaderText";
import { SeatName } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { capitalised } from "../../../ui/words";
import { Sign } from "../art/glyphs";
import { Hourglass } from "../art/icons";
import type { YardView } from "../generated/views";
import { useTimeLeft } from "../model/hooks";
import { useTable } from "../model/table";
import { clock, count } from "../model/words";
import { Action, Panel } from "../parts/common";
import type { Bench } from "./BuildController";

const HURRY_MS = 15_000;

interface Props {
  bench: Bench;
  yard: YardView;
}

export function Timer({ bench, yard }: Props) {
  const left = useTimeLeft();
  const { runs, run, length, action, note } = yard.hourglass;
  const timed = !yard.turn && !bench.learning;
  const { rounds = 1, rounds_left } = yard.turn ?? {};
  const sand = timed ? left / length : (rounds_left ?? rounds) / rounds;
  const blocked =
    useTable().seat.value === null ? bench.idle : action ? yard.blocked[action] : note;
  return (
    <section class={`panel bar timer ${timed ? "" : "untimed"}`} aria-label="Hourglass">
      <span key={run} class="glass" {...tip(note)}>
        <Hourglass sand={yard.closed ? 0 : Math.min(1, sand)} />
      </span>
      {timed && (
        <b class={`clock ${!action && left < HURRY_MS ? "bad" : ""}`} role="timer">
          {clock(left)}
        </b>
      )}
      <ol class="circles">
        {runs.map(({ name, finished_only }, place) => (
          <li key={name} class={place < run ? "past" : ""} aria-current={place === run}>
            <span
              {...tip(
                `Run ${place + 1} of ${runs.length}.${finished_only ? " Only a finished player may flip the hourglass onto it." : ""}`,
              )}
            >
              {finished_only && <Sign name="flag" size={12} />}
              {name}
            </span>
          </li>
        ))}
      </ol>
      <small>{note}</small>
      {action && timed && (
        <Action
          class={`btn ${blocked ? "" : "gold glow"}`}
          hotkey="T"
          blocked={blocked}
          things={[`move:${action}`]}
          onPress={() => bench.workHourglass()}
        >
          {capitalised(action)}
        </Action>
      )}
    </section>
  );
}

export function Orders({ bench, yard }: Props) {
  const table = useTable();
  const { board } = table.view.value;
  const { aside, reading } = bench.sketch;
  const blocked =
    table.seat.value === null ? bench.idle : reading ? undefined : yard.blocked.finish;
  const unbuilt = aside.filter((place) => place && !place.out).length;
  const risks = [
    board.links.length > 0 && board.dice.length < 2 && "A die is still to come",
    unbuilt > 0 && `${count(unbuilt, "tile")} still set aside`,
  ];
  return (
    <Panel
      title="Finish"
      note={blocked ?? (risks.find(Boolean) || "Take an order tile")}
      class={`orders ${yard.closed && !blocked ? "glow" : ""}`}
    >
      <div>
        {[...yard.orders.entries()].map(([place, holder]) => {
          const early = bench.learning && place > yard.orders.indexOf(null);
          const free = blocked ?? (early ? "On the learning flight, take the lowest." : undefined);
          const start = place ? `${place * board.start_gap} back` : "Lead";
          return (
            <Action
              key={place}
              class={`order ${holder === null ? "" : "taken"}`}
              blocked={holder === null ? free : "This order tile is taken."}
              things={[`move:finish ${place + 1}`]}
              help={`Stop building, and start ${place ? `${place * board.start_gap} spaces behind the leader` : "in the lead"}.`}
              onPress={() => bench.finish(place + 1)}
            >
              <Spoken text="Finish with order tile" />
              {place + 1}
              <Spoken text={holder === null ? "and start:" : "is taken by"} />
              <span>{holder === null ? start : <SeatName table={table} seat={holder} />}</span>
            </Action>
          );
        })}
      </div>
    </Panel>
  );
}
