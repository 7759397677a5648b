import { Guest } from "../art/pieces";
import { ShipArt } from "../company/ShipArt";
import type { ShipView } from "../generated/views";
import { useCruise } from "../model/context";
import { GUEST_TYPES, shipName } from "../model/words";
import { Info } from "../parts/Spot";
import { Payment } from "./Payment";
import { GuestOption } from "./pickers";

/** From T-0 up. */
const STEPS = ["Liftoff", "Token", "Cockpit", "Supplies", "Cube", "Boarding"];

export function CountdownSteps({ at }: { at: number }) {
  return (
    <ol class="gc-countdown-steps" aria-label="Launch countdown">
      {[...STEPS.entries()].toReversed().map(([count, step]) => (
        <li key={step} class={count > at ? "past" : ""} aria-current={count === at && "step"}>
          <b>T-{count}</b>
          {step}
        </li>
      ))}
    </ol>
  );
}

function Boarding() {
  const { table, view, gestures } = useCruise();
  const holders = view.cruises.flatMap(({ cruise, tickets }) => (cruise === null ? tickets : []));
  const lastMinute = [...gestures.ahead.value.next.keys()].some((spot) =>
    /^guest:(?!ticket)/.test(spot),
  );
  const boardings = holders.map((type) => `board ${type} ticket`);
  const first = table.offers.value.find(({ move }) => move === boardings[0]);
  const allFit = holders.length > 1 && holders.length <= (view.prompt?.left ?? 0);
  return (
    <>
      {first && allFit && !table.scripted && (
        <button
          type="button"
          class="gc-spot gc-option glow due"
          onClick={() => gestures.play(first, boardings.slice(1))}
        >
          <span class="gc-guest-group">
            {holders.map((type, index) => (
              <Guest key={index} type={type} size={24} />
            ))}
          </span>
          Board all
        </button>
      )}
      {GUEST_TYPES.flatMap((type) => holders.filter((holder) => holder === type)).map(
        (type, index) => (
          <GuestOption key={index} id={`guest:ticket:${type}`} type={type} offer={undefined} />
        ),
      )}
      <p>
        {holders.length ? "Ticket holders board for free." : "No ticket holder is waiting."}
        {lastMinute && " You can pay ads to board a glowing guest from the queue."}
      </p>
    </>
  );
}

/** The launch pad while its owner decides. Everybody watches it. */
export function Countdown({ seat, ship, at }: { seat: number; ship: ShipView; at: number }) {
  const { prompt, seat: viewer } = useCruise().view;
  const kind = prompt?.seat === viewer ? prompt.kind : null;
  return (
    <div class="gc-countdown">
      <Info title={`${shipName(ship.id)} on the launch pad`}>
        <ShipArt seat={seat} ship={ship} />
      </Info>
      <CountdownSteps at={at} />
      <div class="gc-options">
        {kind === "board" && <Boarding />}
        {kind === "fuel" && <Payment verb="Pay and lift off" />}
      </div>
    </div>
  );
}
