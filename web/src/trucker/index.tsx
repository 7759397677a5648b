import type { TruckerCatalogue, TruckerOffer, TruckerView } from "../generated/trucker";
import type { GamePage, LogLine } from "../shell/game";
import "./trucker.css";
import { Defs } from "./art/Defs";
import { Flight } from "./flight/Flight";
import { useGrid } from "./ship/Ship";
import { TableContext, type TruckerTable } from "./table";
import { Building } from "./yard/Building";
import "./phone.css";

const DEFS = <Defs />;
const DWELL_MS: Record<string, number> = {
  CardTurned: 1100,
  Rolled: 1300,
  PartsLost: 900,
  Moved: 800,
};

function Page({ table }: { table: TruckerTable }) {
  const { board, yard, players, round } = table.view.value;
  const grid = useGrid(board);
  const seat = table.seat.value ?? 0;
  const player = players[seat];
  if (!player) return null;
  return (
    <TableContext.Provider value={table}>
      {DEFS}
      {yard ? (
        <Building key={round} grid={grid} yard={yard} seat={seat} player={player} />
      ) : (
        <Flight key={round} grid={grid} seat={seat} player={player} />
      )}
    </TableContext.Provider>
  );
}

function dwell(view: TruckerView, news: readonly LogLine[]): number {
  return view.yard ? 0 : Math.max(0, ...news.map(({ type }) => DWELL_MS[type] ?? 400));
}

export default { Page, dwell } satisfies GamePage<TruckerView, TruckerOffer, TruckerCatalogue>;
