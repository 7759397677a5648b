/** A table with no server behind it, for tests of a game's page. */

import { signal } from "@preact/signals";
import type { LogLine, Offer, Outcome, Seat, Table } from "../contract/game";

interface Still<View, GameOffer, Catalogue> {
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
export function stillTable<View, GameOffer extends Offer, Catalogue>(
  still: Still<View, GameOffer, Catalogue>,
) {
  const { seat = 0, offers = [] } = still;
  const played: string[] = [];
  const table = {
    id: "still",
    game: "still",
    catalogue: still.catalogue,
    seat: signal(seat),
    seats: signal(still.seats ?? SEATS),
    automata: signal([]),
    view: signal(still.view),
    offers: signal(offers),
    toMove: signal(seat !== null && offers.length ? [seat] : []),
    log: signal(still.log ?? []),
    news: signal<LogLine[]>([]),
    over: signal(still.over ?? false),
    rematchMade: signal(false),
    undoable: signal(still.undoable ?? 0),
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
    hold: () => () => {},
    openRules() {},
    async rematch() {},
  } satisfies Table<View, GameOffer, Catalogue>;
  return { ...table, played };
}
