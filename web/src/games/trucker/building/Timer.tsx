import { useEffect } from "preact/hooks";
import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { SeatName } from "../../../ui/seats";
import { SOUNDS } from "../../../ui/sounds";
import { playEffect } from "../../../ui/speaker";
import { tip } from "../../../ui/tooltip";
import { capitalised } from "../../../ui/words";
import { GlyphIcon } from "../art/glyphs";
import { Hourglass } from "../art/icons";
import type { YardView } from "../generated/views";
import { useTimeLeft } from "../model/hooks";
import { useTable } from "../model/table";
import { clock, count } from "../model/words";
import { ActionButton, Panel } from "../parts/common";
import type { BuildController } from "./BuildController";

const LOW_TIME_MS = 15_000;
const TICKING_SECONDS = 5;

interface Props {
  controller: BuildController;
  building: YardView;
}

export function Timer({ controller, building }: Props) {
  const left = useTimeLeft();
  const { runs, run, length, action, note } = building.hourglass;
  const timed = !building.turn && !controller.learning;
  const { rounds = 1, rounds_left } = building.turn ?? {};
  const sand = timed ? left / length : (rounds_left ?? rounds) / rounds;
  const running = useTable().deadline.value !== null;
  const closing = timed && running && !action && !controller.whyIdle;
  const second = closing ? Math.ceil(left / 1000) : 0;
  useEffect(() => {
    if (second > 0 && second <= TICKING_SECONDS) playEffect(SOUNDS.tick);
  }, [second]);
  const blocked =
    useTable().seat.value === null ? controller.whyIdle : action ? building.blocked[action] : note;
  return (
    <section class={`panel bar timer ${timed ? "" : "untimed"}`} aria-label="Hourglass">
      <span key={run} class="glass" {...tip(note)}>
        <Hourglass sand={building.closed ? 0 : Math.min(1, sand)} />
      </span>
      {timed && (
        <b class={`clock ${!action && left < LOW_TIME_MS ? "bad" : ""}`} role="timer">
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
              {finished_only && <GlyphIcon name="flag" size={12} />}
              {name}
            </span>
          </li>
        ))}
      </ol>
      <small>{note}</small>
      {action && timed && (
        <ActionButton
          class={`btn ${blocked ? "" : "gold glow"}`}
          hotkey="T"
          blocked={blocked}
          things={[`move:${action}`]}
          onPress={() => controller.pressHourglass()}
        >
          {capitalised(action)}
        </ActionButton>
      )}
    </section>
  );
}

export function OrderTiles({ controller, building }: Props) {
  const table = useTable();
  const { board } = table.view.value;
  const { aside, reading } = controller.state;
  const blocked =
    table.seat.value === null ? controller.whyIdle : reading ? undefined : building.blocked.finish;
  const unbuilt = aside.filter((place) => place && !place.out).length;
  const risks = [
    board.links.length > 0 && board.dice.length < 2 && "A die is still to come",
    unbuilt > 0 && `${count(unbuilt, "tile")} still set aside`,
  ];
  return (
    <Panel
      title="Finish"
      note={blocked ?? (risks.find(Boolean) || "Take an order tile")}
      class={`orders ${building.closed && !blocked ? "glow" : ""}`}
    >
      <div>
        {[...building.orders.entries()].map(([place, holder]) => {
          const early = controller.learning && place > building.orders.indexOf(null);
          const free = blocked ?? (early ? "On the learning flight, take the lowest." : undefined);
          const start = place ? `${place * board.start_gap} back` : "Lead";
          return (
            <ActionButton
              key={place}
              class={`order ${holder === null ? "" : "taken"}`}
              blocked={holder === null ? free : "This order tile is taken."}
              things={[`move:finish ${place + 1}`]}
              help={`Stop building, and start ${place ? `${count(place * board.start_gap, "space")} behind the leader` : "in the lead"}.`}
              onPress={() => controller.finish(place + 1)}
            >
              <ScreenReaderText text="Finish with order tile" />
              {place + 1}
              <ScreenReaderText text={holder === null ? "and start:" : "is taken by"} />
              <span>{holder === null ? start : <SeatName table={table} seat={holder} />}</span>
            </ActionButton>
          );
        })}
      </div>
    </Panel>
  );
}
