import type { ComponentChildren } from "preact";
import type { Grid, Spot } from "./grid";

interface Props {
  grid: Grid;
  draw(spot: Spot): ComponentChildren;
  /** Repeats the far edges, faded, around a board that wraps. */
  wrapped?: boolean;
}

/** Something on each of a board's squares. */
export function Layer({ grid, draw, wrapped }: Props) {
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
  const wrappedSpots = wrapped ? on(grid.wrappedSpots) : [];
  return (
    <>
      {wrappedSpots.length > 0 && <g mask="url(#tk-wrap)">{wrappedSpots}</g>}
      <g>{on(grid.spots)}</g>
    </>
  );
}

export const WRAP_MARGIN = 72;

/** Rings of rising opacity, so that the copies fade with their distance from the board. */
export function WrapMask({ grid }: { grid: Grid }) {
  const reaches = Array.from({ length: 12 }, (_, ring) => WRAP_MARGIN - ring * 4);
  return (
    <mask
      id="tk-wrap"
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
