/** A table with no server behind it, for tests of a game's page. */

import { signal } from "@preact/signals";
import type { LogLine, Offer, Outcome, Seat, Table } from "../contract/game";

interface FakeState<View, GameOffer, Catalogue> {
  view: View;
  catalogue: Catalogue;
  offers?: GameOffer[];
  seat?: number | null;
  seats?: Seat[];
  log?: LogLine[];
  over?: boolean;
  undoable?: number;
}

const SEATS = ["Ada", "Vega", "Orion", "Lyra"].map((name, seat) => ({
  name,
  bot: seat ? "easy" : null,
}));
const accept = async (): Promise<Outcome> => ({ ok: true });

/** Its signals can be set, and `played` lists the moves that the page has sent. */
export function fakeTable<View, GameOffer extends Offer, Catalogue>(
  state: FakeState<View, GameOffer, Catalogue>,
) {
  const { seat = 0, offers = [] } = state;
  const played: string[] = [];
  const table = {
    id: "fake",
    game: "fake",
    catalogue: state.catalogue,
    seat: signal(seat),
    seats: signal(state.seats ?? SEATS),
    automata: signal([]),
    view: signal(state.view),
    offers: signal(offers),
    toMove: signal(seat !== null && offers.length ? [seat] : []),
    log: signal(state.log ?? []),
    newEvents: signal<LogLine[]>([]),
    over: signal(state.over ?? false),
    rematchMade: signal(false),
    undoable: signal(state.undoable ?? 0),
    deadline: signal<number | null>(null),
    paused: signal(false),
    canPause: signal(false),
    busy: signal(false),
    play(move: string | readonly string[]) {
      played.push(...[move].flat());
      return accept();
    },
    undo: accept,
    setPaused: accept,
    delayUpdates: () => () => {},
    openRules() {},
    async rematch() {},
  } satisfies Table<View, GameOffer, Catalogue>;
  return { ...table, played };
}
