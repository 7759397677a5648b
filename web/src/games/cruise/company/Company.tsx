import { nameOf, seatColour } from "../../../ui/seats";
import { useCruise } from "../model/context";
import { Foreign } from "../parts/Spot";
import { Papers } from "./CardsAndBlueprints";
import { Checklist } from "./Checklist";
import { Office, type SeatProps } from "./CompanySummary";
import { Fleet } from "./Fleet";
import { Tower } from "./Tower";
import { Upgrades } from "./Upgrades";

/** A player's board: all of it for its owner, and what is public for anyone else. */
export function Company({ seat }: SeatProps) {
  const { table, view } = useCruise();
  const mine = seat === view.seat;
  return (
    <Foreign.Provider value={!mine}>
      <section
        class="gc-company"
        style={{ "--seat": seatColour(seat) }}
        aria-label={mine ? "Your board" : `${nameOf(table, seat)}'s board`}
      >
        <Office seat={seat} />
        <Tower seat={seat} />
        <Fleet seat={seat} />
        {mine && <Checklist />}
        <Upgrades seat={seat} />
        <Papers seat={seat} />
      </section>
    </Foreign.Provider>
  );
}
