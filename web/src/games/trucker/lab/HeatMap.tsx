/** The chances of being struck, or of being lost, painted over a ship. */

import { Box, CREAM, DARK, Label, Transform } from "../art/primitives";
import type { Odds, Trials } from "../generated/ship_lab";
import { SIDES } from "../model/words";
import { type Grid, towards } from "../ship/grid";
import { Layer } from "../ship/Layer";
import { percent, valueOfFraction } from "./chances";

export const MAPS = ["plain", "all", ...SIDES, "lost"];

const RAMP = ["#ffe9a8", "#ffd166", "#ffa94d", "#ff8459", "#ff6b81"];
const GLOW = "#ff3b1f";
/** The shares from which the ramp's last colour is used. They are fixed, to compare ships by. */
const HOTTEST = { struck: 0.2, lost: 0.5 };

export const heatColour = (share: number, hottest = HOTTEST.struck): string =>
  RAMP[Math.min(RAMP.length - 1, Math.floor((share / hottest) * (RAMP.length - 1)))] ?? CREAM;

function SquareChance({ share, hottest }: { share: number; hottest: number }) {
  const colour = heatColour(share, hottest);
  return (
    <>
      <g opacity={share ? 0.55 * Math.min(1, share / hottest) : 0.55}>
        <Box at={[2, 2, 96, 96, 12]} fill={share ? GLOW : DARK} />
      </g>
      {share > 0 && (
        <Transform x={69} y={82}>
          <Box at={[-27, -14, 54, 28, 9]} fill={colour} edge={DARK} width={3} />
          <Label size={21} fill={DARK}>
            {percent(share)}
          </Label>
        </Transform>
      )}
    </>
  );
}

/** A figure at each edge, in per cent, for a threat from that side. */
function SideChances({ shares }: { shares: number[] }) {
  return (
    <>
      {shares.map((share, side) => {
        const { x, y } = towards(side);
        return (
          share > 0 && (
            <Transform key={SIDES[side]} x={50 + 34 * x} y={50 + 36 * y}>
              <Box at={[-15, -12, 30, 24, 7]} fill={heatColour(share)} edge={DARK} width={2.5} />
              <Label size={19} fill={DARK}>
                {Math.round(share * 100)}
              </Label>
            </Transform>
          )
        );
      })}
    </>
  );
}

interface Props {
  grid: Grid;
  map: string;
  odds: Odds;
  trials: Trials | null;
}

export function HeatMap({ grid, map, odds, trials }: Props) {
  function paint(square: string) {
    const struck = odds.tiles[square]?.struck;
    if (!struck || map === "plain") return null;
    if (map === "all")
      return <SideChances shares={SIDES.map((side) => valueOfFraction(struck[side]))} />;
    if (map !== "lost")
      return <SquareChance share={valueOfFraction(struck[map])} hottest={HOTTEST.struck} />;
    return trials && <SquareChance share={trials.tiles[square] ?? 0} hottest={HOTTEST.lost} />;
  }
  return (
    <g class="heat">
      <Layer grid={grid} draw={({ square }) => paint(square)} />
    </g>
  );
}

export function captionOf(map: string): string {
  if (map === "plain") return "The ship without figures.";
  if (map === "lost") return "The share of trial flights in which each tile was lost.";
  if (map === "all")
    return "At each edge: the chance, in %, that one threat from that side strikes the tile.";
  return `The chance that one threat from the ${map} strikes each tile.`;
}
