import { nameOf } from "../../../ui/seats";
import { listed } from "../../../ui/words";
import { Good, StopIcon } from "../art/icons";
import { Consultant, Guest } from "../art/pieces";
import type { CruiseSlotView } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { counted, stopName, upTo } from "../model/words";
import { Panel } from "../parts/Panel";
import { Spot } from "../parts/Spot";

const TICKET_SPACES = 2;

function CruiseSlot({ slot, number }: { slot: CruiseSlotView; number: number }) {
  const { table, catalogue } = useCruise();
  const { consultant, tickets } = slot;
  const cruise = slot.cruise === null ? null : entry(catalogue.cruises, slot.cruise);
  return (
    <Spot
      id={`cruise:${slot.id}`}
      class="gc-cruise-slot"
      title={`Cruise ${number}`}
      spoken={
        cruise
          ? `Cruise ${number}: ${counted(cruise.stops.length, "stop")}, ${cruise.fuel} fuel`
          : undefined
      }
      about={
        <>
          <p>
            {cruise
              ? `${cruise.stops.map(stopName).join(" → ")}. The launch needs ${cruise.fuel} fuel.`
              : "No cruise lies here at the moment."}
          </p>
          <p class="gc-note">
            {consultant === null ? "Not scheduled." : `Scheduled by: ${nameOf(table, consultant)}.`}{" "}
            {tickets.length ? `Tickets sold: ${listed(tickets)}.` : "No tickets sold."}
          </p>
        </>
      }
      priced
    >
      <span
        class={`gc-consultant-space ${consultant === null ? "vacant" : ""}`}
        data-place={`consultant:${slot.id}`}
      >
        <Consultant owner={consultant ?? -1} size={24} />
        <b aria-hidden="true">{number}</b>
      </span>
      {cruise ? (
        <>
          <span class="gc-stops">
            {cruise.stops.map((stop, index) => (
              <StopIcon key={index} stop={stop} size={28} />
            ))}
          </span>
          <span class="gc-fuel" aria-hidden="true">
            <Good good="fuel" size={14} />
            {cruise.fuel}
          </span>
        </>
      ) : (
        <span class="gc-gone">A new cruise is coming</span>
      )}
      <span class="gc-tickets" data-place={`tickets:${slot.id}`}>
        {upTo(TICKET_SPACES).map((space) => {
          const type = tickets[space];
          return type ? <Guest key={space} type={type} size={21} /> : <i key={space} />;
        })}
      </span>
    </Spot>
  );
}

export function Cruises() {
  return (
    <Panel title="Cruises" note="Route · fuel · tickets" class="gc-cruises">
      {useCruise().view.cruises.map((slot, index) => (
        <CruiseSlot key={slot.id} slot={slot} number={index + 1} />
      ))}
    </Panel>
  );
}
