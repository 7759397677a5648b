import { nameOf, seatColour } from "../../../ui/seats";
import { useCruise } from "../model/context";
import { InRivalBoard } from "../parts/Spot";
import { CardsAndBlueprints } from "./CardsAndBlueprints";
import { Checklist } from "./Checklist";
import { CompanySummary, type SeatProps } from "./CompanySummary";
import { Fleet } from "./Fleet";
import { Tower } from "./Tower";
import { Upgrades } from "./Upgrades";

/** A player's board: all of it for its owner, and what is public for anyone else. */
export function Company({ seat }: SeatProps) {
  const { table, view } = useCruise();
  const mine = seat === view.seat;
  return (
    <InRivalBoard.Provider value={!mine}>
      <section
        class="gc-company"
        style={{ "--seat": seatColour(seat) }}
        aria-label={mine ? "Your board" : `${nameOf(table, seat)}'s board`}
      >
        <CompanySummary seat={seat} />
        <Tower seat={seat} />
        <Fleet seat={seat} />
        {mine && <Checklist />}
        <Upgrades seat={seat} />
        <CardsAndBlueprints seat={seat} />
      </section>
    </InRivalBoard.Provider>
  );
}
