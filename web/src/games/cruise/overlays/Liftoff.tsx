import { useEffect, useState } from "preact/hooks";
import type { LogLine } from "../../../contract/game";
import { scaled } from "../../../ui/motion";
import { SeatName } from "../../../ui/seats";
import { Stars } from "../art/Scenery";
import { ShipArt } from "../company/ShipArt";
import { useCruise, usePlayer } from "../model/context";
import { CountdownSteps } from "../prompt/Countdown";

export const TICK_MS = 750;
const CLIMB_MS = 1700;
export const FIRST_COUNT = 2;
export const LIFTOFF_MS = FIRST_COUNT * TICK_MS + CLIMB_MS;

interface Launch {
  seat: number;
  ship: unknown;
  vp: unknown;
}

function launchIn(newEvents: readonly LogLine[]): Launch | null {
  const scored = newEvents.find(({ type }) => type === "CockpitScored");
  if (!scored || scored.seat === null) return null;
  return { seat: scored.seat, ship: scored.data.ship, vp: scored.data.vp };
}

function LiftoffAnimation({ seat, ship: id, vp, onEnd }: Launch & { onEnd: () => void }) {
  const { table } = useCruise();
  const [count, setCount] = useState(FIRST_COUNT);
  const ship = usePlayer(seat).ships.find((each) => each.id === id);
  useEffect(() => {
    const next = count ? () => setCount(count - 1) : onEnd;
    const timer = setTimeout(next, scaled(count ? TICK_MS : CLIMB_MS));
    return () => clearTimeout(timer);
  }, [count]);
  if (!ship) return null;
  const token = ship.flight?.token ? "The token goes on the engine" : "The tower has no token left";
  return (
    <div class={`gc-liftoff ${count ? "" : "climbing"}`} aria-hidden="true">
      <Stars count={70} />
      <CountdownSteps at={count} />
      <ShipArt seat={seat} ship={ship} />
      <p key={count}>
        <SeatName table={table} seat={seat} />
        <b>{["Liftoff!", token, `The cockpit scores ${vp} VP`][count]}</b>
      </p>
    </div>
  );
}

/** T-2 to T-0 need no decision, so they are a short animation that blocks no input. */
export function Liftoff() {
  const { table } = useCruise();
  const [launch, setLaunch] = useState<Launch | null>(null);
  const newEvents = table.newEvents.value;
  useEffect(() => {
    const found = launchIn(newEvents);
    if (!found || !scaled(TICK_MS)) return;
    table.delayUpdates(LIFTOFF_MS);
    setLaunch(found);
  }, [newEvents, table]);
  return launch && <LiftoffAnimation key={launch} {...launch} onEnd={() => setLaunch(null)} />;
}
