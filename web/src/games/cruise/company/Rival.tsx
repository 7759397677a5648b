import { useState } from "preact/hooks";
import { Drawer } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { SeatFace, shortName } from "../../../ui/Portrait";
import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { nameOf, SeatMark, seatColour } from "../../../ui/seats";
import { useCruise, usePlayer } from "../model/context";
import { counted, shipName } from "../model/words";
import { Info } from "../parts/Spot";
import { Company } from "./Company";
import { IdleWorkers, type SeatProps } from "./CompanySummary";
import { type Held, Holding, Wings } from "./Holding";
import { isInSpace, ShipArt } from "./ShipArt";

const SHOWN: readonly Held[] = ["money", "ads", "cards", "food", "oxygen", "fuel"];

export function SmallFleet({ seat }: SeatProps) {
  return (
    <span class="gc-small-fleet">
      {usePlayer(seat).ships.map((ship) => (
        <Info
          key={ship.id}
          place={`${ship.id}:${seat}`}
          title={`${shipName(ship.id)}: ${isInSpace(ship) ? "in space" : "on Earth"}`}
          about={counted(ship.segments.length, "segment")}
        >
          <ShipArt seat={seat} ship={ship} room={3} small />
        </Info>
      ))}
    </span>
  );
}

/** A rival at a glance. It opens a drawer with their whole board. */
export function Rival({ seat }: SeatProps) {
  const { table, view } = useCruise();
  const [open, setOpen] = useState(false);
  const name = nameOf(table, seat);
  return (
    <>
      <button
        type="button"
        class={`gc-rival ${view.prompt?.seat === seat ? "active" : ""}`}
        style={{ "--seat": seatColour(seat) }}
        onClick={() => setOpen(true)}
      >
        <ScreenReaderText text={`Open ${name}'s board.`} />
        <span class="gc-nameplate">
          <SeatFace table={table} seat={seat} />
          <SeatMark seat={seat} size={13} />
          <bdi aria-hidden="true">{shortName(table, seat)}</bdi>
          <Wings seat={seat} size={11} />
          <Holding seat={seat} good="vp" size={15} />
          <Icon name="next" />
        </span>
        <span class="gc-holdings">
          {SHOWN.map((good) => (
            <Holding key={good} seat={seat} good={good} size={14} />
          ))}
        </span>
        <IdleWorkers seat={seat} size={13} />
        <SmallFleet seat={seat} />
      </button>
      {open && (
        <Drawer title={`${name}'s board`} class="gc-drawer" onClose={() => setOpen(false)}>
          <Company seat={seat} />
        </Drawer>
      )}
    </>
  );
}
