import type { GamePage, LogLine, QuickChoice } from "../../contract/game";
import type { TruckerCatalogue, TruckerOffer, TruckerView } from "./generated/views";
import "./styles/trucker.css";
import { Defs } from "./art/Defs";
import { Building } from "./building/Building";
import { cues } from "./cues";
import { Flight } from "./flight/Flight";
import { guide } from "./guide";
import { rollsOf } from "./model/rolls";
import { hasVariant, TableContext, type TruckerTable } from "./model/table";
import { useGrid } from "./ship/Ship";
import { tips } from "./tips";
import "./styles/phone.css";
import "./styles/sideways.css";
import "./styles/lesson.css";
import "./styles/tip.css";
import "./styles/attempt.css";
import "./styles/tablet.css";

const TURN_MOVE_MS = 260;
/** Standing orders would else go on to the next ship before anyone had read the accounts. */
const SETTLEMENT_BY_TURNS_MS = 6000;
const DECIDED_ON_SHIP = ["mend", "aliens", "load", "lose-crew", "lose-goods", "piece"];
const DEFS = <Defs />;
const DWELL_MS: Record<string, number> = {
  CardTurned: 1100,
  Rolled: 1300,
  PartsLost: 900,
  Moved: 800,
  RoadRevealed: 2200,
  RoadApplied: 1100,
  CargoExploded: 1500,
  CargoBroke: 1500,
  Steered: 1100,
  Intruded: 2200,
};

function Page({ table }: { table: TruckerTable }) {
  const { board, yard: building, players, round } = table.view.value;
  const grid = useGrid(board);
  const seat = table.seat.value ?? 0;
  const player = players[seat];
  if (!player) return null;
  return (
    <TableContext.Provider value={table}>
      {DEFS}
      {building ? (
        <Building key={round} grid={grid} building={building} seat={seat} player={player} />
      ) : (
        <Flight key={round} grid={grid} seat={seat} player={player} />
      )}
    </TableContext.Provider>
  );
}

function dwellMs(view: TruckerView, newEvents: readonly LogLine[]): number {
  if (view.yard) return view.yard.turn ? TURN_MOVE_MS : 0;
  const settled = newEvents.some(({ type }) => type === "Settled");
  if (settled && hasVariant(view, "turns")) return SETTLEMENT_BY_TURNS_MS;
  const replay = rollsOf(newEvents, view.seat ?? 0, hasVariant(view, "turns")).at(-1)?.start ?? 0;
  return replay + Math.max(0, ...newEvents.map(({ type }) => DWELL_MS[type] ?? 400));
}

/** A smaller ship would have squares too small to build on or to choose from. */
const needsRoom = ({ yard, players, seat, decision }: TruckerView): boolean =>
  yard ? !players[seat ?? 0]?.order : DECIDED_ON_SHIP.includes(decision?.kind ?? "");

/** Going on to the next card does not need the screen to be passed. */
function quickChoice(
  { decision }: TruckerView,
  _: number,
  offers: readonly TruckerOffer[],
): QuickChoice | null {
  if (decision?.kind !== "pause") return null;
  return {
    question: "Ready for the next card? To give up, look at your ship first.",
    lookAt: "my ship",
    offers: offers.filter(({ move }) => move === decision.suggested),
  };
}

export default {
  Page,
  dwellMs,
  cues,
  quickChoice,
  guide,
  tips,
  needsRoom,
  chapterNoun: "card",
} satisfies GamePage<TruckerView, TruckerOffer, TruckerCatalogue>;
