import type { ComponentChildren } from "preact";
import type { Grid, Spot } from "./grid";

interface Props {
  grid: Grid;
  draw(spot: Spot): ComponentChildren;
  /** Repeats the far edges, faded, around a board that wraps. */
  echo?: boolean;
}

/** Something on each of a board's squares. */
export function Layer({ grid, draw, echo }: Props) {
  const on = (spots: Spot[]) =>
    spots.flatMap((spot) => {
      const art = draw(spot);
      const place = `translate(${spot.x * 100} ${spot.y * 100})`;
      return art
        ? [
            <g key={place} transform={place}>
              {art}
            </g>,
          ]
        : [];
    });
  const echoes = echo ? on(grid.echoes) : [];
  return (
    <>
      {echoes.length > 0 && <g mask="url(#tk-echo)">{echoes}</g>}
      <g>{on(grid.spots)}</g>
    </>
  );
}

export const ECHO_REACH = 72;

/** Rings of rising opacity, so that the copies fade with their distance from the board. */
export function EchoMask({ grid }: { grid: Grid }) {
  const reaches = Array.from({ length: 12 }, (_, ring) => ECHO_REACH - ring * 4);
  return (
    <mask
      id="tk-echo"
      maskUnits="userSpaceOnUse"
      x="-100"
      y="-100"
      width={grid.width * 100 + 200}
      height={grid.height * 100 + 200}
    >
      {reaches.map((reach) => (
        <rect
          key={reach}
          x={-reach}
          y={-reach}
          width={grid.width * 100 + 2 * reach}
          height={grid.height * 100 + 2 * reach}
          rx={reach / 1.5}
          fill="#fff"
          fill-opacity=".048"
        />
      ))}
    </mask>
  );
}
