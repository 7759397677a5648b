/** What is drawn over a square to say something about it. */

import { Badge, Glyph, type GlyphName } from "../art/glyphs";
import {
  Box,
  CREAM,
  DANGER,
  DARK,
  FIT,
  GOLD,
  Label,
  Line,
  MUTED,
  Transform,
} from "../art/primitives";
import type { Grid, Spot } from "./grid";

export function Tag({ text, fill, size = 19 }: { text: string; fill: string; size?: number }) {
  const width = size * (0.5 * text.length + 1.4);
  return (
    <>
      <Box
        at={[-width / 2, -size * 0.85, width, size * 1.7, size * 0.85]}
        fill={fill}
        edge={DARK}
        width={3}
      />
      <Label size={size} fill={DARK}>
        {text}
      </Label>
    </>
  );
}

export function KeepClear() {
  return <Line d="M37 50a13 13 0 1 0 26 0 13 13 0 1 0-26 0M41 59 59 41" colour={MUTED} width={3} />;
}

export function Fits({ ifTurned }: { ifTurned?: boolean }) {
  return (
    <>
      <Box
        at={[10, 10, 80, 80, 10]}
        fill={ifTurned ? "#11333f" : "#1d6a60"}
        edge={FIT}
        width={ifTurned ? 3 : 4}
        dash={ifTurned ? "9 7" : undefined}
      />
      <Transform x={50} y={50} scale={2}>
        <Glyph name={ifTurned ? "turn" : "plus"} colour={FIT} width={2.3} />
      </Transform>
    </>
  );
}

interface Look {
  colour: string;
  glyph?: GlyphName;
  dashed?: boolean;
}

export const RINGS = {
  destroyed: { colour: DANGER, glyph: "cross" },
  falls: { colour: DANGER, glyph: "adrift", dashed: true },
  mistake: { colour: DANGER, glyph: "alert" },
  used: { colour: FIT, glyph: "tick" },
  loose: { colour: CREAM, glyph: "turn", dashed: true },
  usable: { colour: GOLD },
} satisfies Record<string, Look>;

export function Ring({ kind }: { kind: keyof typeof RINGS }) {
  const { colour, glyph, dashed }: Look = RINGS[kind];
  const at = [2, 2, 96, 96, 13] as const;
  return (
    <>
      <Box
        at={at}
        edge={glyph ? DARK : `${colour}44`}
        width={glyph ? 10 : 15}
        fill={colour === DANGER ? "#ff202030" : "none"}
      />
      <Box at={at} edge={colour} width={5} dash={dashed ? "11 8" : undefined} />
      {glyph && (
        <Transform x={86} y={14} scale={1.3}>
          <Badge name={glyph} fill={colour} />
        </Transform>
      )}
    </>
  );
}

const EDGES = ["h100", "m100 0v100", "m0 100h100", "v100"];

/** Hatched, with an outline that runs on across the board's edges. */
export function WeakSpot({ grid, squares }: { grid: Grid; squares: readonly string[] }) {
  const corner = ({ x, y }: Spot) => `M${x * 100} ${y * 100}`;
  const outline = (spot: Spot) =>
    EDGES.filter((_, side) => !squares.includes(grid.next(spot, side)?.square ?? ""))
      .map((edge) => corner(spot) + edge)
      .join("");
  function draw(spots: Spot[]) {
    const weak = spots.filter(({ square }) => squares.includes(square));
    const area = weak.map((spot) => `${corner(spot)}h100v100h-100z`);
    return (
      <>
        <path d={area.join("")} fill="url(#tk-hatch)" />
        <Line d={weak.map(outline).join("")} colour={DANGER} width={4.5} />
      </>
    );
  }
  return (
    <>
      {grid.wraps && <g mask="url(#tk-wrap)">{draw(grid.wrappedSpots)}</g>}
      {draw(grid.spots)}
    </>
  );
}

export function WeakSpotSign({ size }: { size: number }) {
  return (
    <>
      <Box at={[4, 4, 92, 92, 4]} fill="#2a1830cc" />
      <Label x={50} y={22} size={23} fill={DANGER}>
        Weak
      </Label>
      <Label x={50} y={45} size={23} fill={DANGER}>
        spot
      </Label>
      <circle cx="50" cy="76" r="15" fill={DANGER} />
      <Label x={50} y={76} size={21} fill={DARK}>
        {size}
      </Label>
    </>
  );
}
