import { useEffect, useState } from "preact/hooks";
import type { LogLine } from "../../../contract/game";
import { scaled } from "../../../ui/motion";
import { SeatName } from "../../../ui/seats";
import { Stars } from "../art/Scenery";
import { ShipArt } from "../company/ShipArt";
import { useCruise, usePlayer } from "../model/context";
import { Clock } from "../prompt/Countdown";

const TICK_MS = 750;
const CLIMB_MS = 1700;
const FIRST_COUNT = 2;
export const LIFTOFF_MS = FIRST_COUNT * TICK_MS + CLIMB_MS;

interface Launch {
  seat: number;
  ship: unknown;
  vp: unknown;
}

function launchIn(news: readonly LogLine[]): Launch | null {
  const scored = news.find(({ type }) => type === "CockpitScored");
  if (!scored || scored.seat === null) return null;
  return { seat: scored.seat, ship: scored.data.ship, vp: scored.data.vp };
}

function Show({ seat, ship: id, vp, onEnd }: Launch & { onEnd: () => void }) {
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
      <Clock at={count} />
      <ShipArt seat={seat} ship={ship} />
      <p key={count}>
        <SeatName table={table} seat={seat} />
        <b>{["Liftoff!", token, `The cockpit scores ${vp} VP`][count]}</b>
      </p>
    </div>
  );
}

/** T-2 to T-0 ask nothing, so they are a short show that no one has to wait for. */
export function Liftoff() {
  const { table } = useCruise();
  const [launch, setLaunch] = useState<Launch | null>(null);
  const news = table.news.value;
  useEffect(() => {
    const found = launchIn(news);
    if (!found || !scaled(TICK_MS)) return;
    table.hold(LIFTOFF_MS);
    setLaunch(found);
  }, [news, table]);
  return launch && <Show key={launch} {...launch} onEnd={() => setLaunch(null)} />;
}
