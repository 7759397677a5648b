/** Animates pieces between places, so that a turn is easy to follow. */

import type { ComponentChildren } from "preact";
import type { LogLine } from "../../../contract/game";
import { flyToken, motionMs } from "../../../ui/motion";
import { Good } from "../art/icons";
import { Consultant, Cube, Development, Guest, NPC, Worker } from "../art/pieces";
import type { CruiseView, GoodsView, GuestType } from "../generated/views";
import { amountsOf, upTo } from "../model/words";

const FLIGHT_MS = 500;
const STAGGER_MS = 90;
const MOST_TOKENS = 4;

/** Places are named by `data-place` or `data-spot`. A trip `lands` on the piece drawn there. */
interface Trip {
  token: ComponentChildren;
  from: string;
  to: string;
  lands?: boolean;
}

function goodsTrips(goods: GoodsView, seat: number | null, origin: string): Trip[] {
  // The reputation marker travels along its own track.
  return amountsOf(goods)
    .filter(([good]) => good !== "reputation")
    .flatMap(([good, amount]) =>
      upTo(Math.min(amount, MOST_TOKENS)).map(() => ({
        token: <Good good={good} size={24} />,
        from: origin,
        to: `${good}:${seat}`,
      })),
    );
}

function tripsOf({ type, seat, data, rule }: LogLine, view: CruiseView): Trip[] {
  const owner = seat ?? NPC;
  const { location, origin, area, slot, ship } = data;
  const trip = (token: ComponentChildren, from: string, to: string, lands = false) => [
    { token, from, to, lands },
  ];
  const worker = (of: number) => <Worker owner={of} expert={data.expert === true} />;
  const guest = <Guest type={data.guest as GuestType} />;
  const workplace = view.turn.action ? `action:${view.turn.action}` : "bank";
  switch (type) {
    case "WorkerPlaced":
      return trip(worker(owner), `workers:${seat}`, `worker-space:${location}`, true);
    case "WorkerMoved":
    case "NpcMoved":
      return trip(worker(owner), `worker-space:${origin}`, `worker-space:${location}`, true);
    case "WorkerBumped":
      return trip(worker(Number(data.owner)), `worker-space:${location}`, `workers:${data.owner}`);
    case "MeetingCalled":
      return trip(worker(owner), "bank", `workers:${seat}`);
    case "DevelopmentBuilt":
    case "NpcBuilt": {
      const site = `development:${area}:${owner}`;
      const row = seat === view.rachel?.seat ? "workers" : data.row;
      return trip(<Development owner={owner} />, `${row}:${seat}`, site, true);
    }
    case "FeePaid": {
      const payee = Number(data.owner) < 0 ? `area:${area}` : `money:${data.owner}`;
      return trip(<Good good="money" size={24} />, `money:${seat}`, payee);
    }
    case "Gained":
      return goodsTrips(data.goods as GoodsView, seat, rule === "GC-12.1" ? "silo" : workplace);
    case "Paid":
      return goodsTrips(data.goods as GoodsView, seat, workplace).map((each) => ({
        ...each,
        from: each.to,
        to: each.from,
      }));
    case "CardTaken":
      return seat === view.seat
        ? []
        : trip(<Good good="cards" size={34} />, "agendas", `cards:${seat}`);
    case "CardPlayed":
    case "CardSpent":
    case "CardDiscarded":
      return trip(<Good good="cards" size={34} />, `cards:${seat}`, "discards");
    case "BlueprintTaken":
      return seat === view.seat
        ? []
        : trip(<Good good="blueprint" size={38} />, "offer", `vp:${seat}`);
    case "SegmentBuilt":
      return trip(<Good good="blueprint" size={38} />, workplace, `${ship}:${seat}`);
    case "ShipAcquired":
      return trip(<Good good="ship" size={38} />, "new-ships", `${ship}:${seat}`, true);
    case "CruiseScheduled":
      return trip(<Consultant owner={owner} />, `workers:${seat}`, `consultant:${slot}`, true);
    case "TicketSold":
      return trip(guest, "queue", `tickets:${slot}`);
    case "GuestBoarded":
      return trip(guest, "queue", `${ship}:${seat}`);
    case "CubeAdded":
      return trip(<Cube owner={owner} size={22} />, `vp:${seat}`, `year:${data.year}`);
    case "CockpitScored":
    case "ExcursionSold":
      return goodsTrips({ vp: Number(data.vp) }, seat, "bank");
    default:
      return [];
  }
}

function find(place: string): Element | null {
  const all = document.querySelectorAll(`[data-place="${place}"], [data-spot="${place}"]`);
  return [...all].find((element) => element.getClientRects().length > 0) ?? null;
}

export function animatePieces(newEvents: readonly LogLine[], view: CruiseView): void {
  const trips = newEvents.flatMap((line) => tripsOf(line, view));
  trips.forEach(({ token, from, to, lands }, index) => {
    const [start, end] = [find(from), find(to)];
    const delay = index * STAGGER_MS;
    if (lands && start)
      end?.firstElementChild?.animate({ opacity: [0, 0] }, motionMs(delay + FLIGHT_MS));
    void flyToken(token, start, end, delay);
  });
}
