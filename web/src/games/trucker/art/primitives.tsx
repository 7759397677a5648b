/** The colours and basic shapes that all the drawings use. A tile is 100 units wide. */

import type { ComponentChildren } from "preact";

export const DARK = "#090e20";
export const CREAM = "#f4ecd8";
export const GOLD = "#f2b84b";
export const FIT = "#72f0c0";
export const DANGER = "#ff8f7d";
export const MUTED = "#aab5d4";
export const AQUA = "#4fe6d6";

/** Highlight, body and shadow. */
export const PAINTS = {
  brass: ["#fff0b8", "#f5bd4f", "#b97a1c"],
  ice: ["#f2f9ff", "#b2cdee", "#6a86b8"],
  steel: ["#c3cde4", "#8492b8", "#4a567e"],
  hull: ["#ffffff", "#efe6cf", "#b5a78a"],
  copper: ["#ffc48a", "#ee8434", "#a8481a"],
  violet: ["#e2c2ff", "#a866f2", "#6432b0"],
  lime: ["#eaffb0", "#98ec4a", "#42a52c"],
  crate: ["#b6e2ff", "#62b0ea", "#3674b8"],
  red: ["#ff9c8c", "#ea4646", "#a52034"],
  glass: ["#5fd0ee", "#2583c4", "#174a8e"],
  rock: ["#e6bb94", "#a87658", "#5c3a36"],
  olive: ["#d5e09a", "#8b9c48", "#4c5a24"],
  aqua: ["#d8fff8", "#4fe6d6", "#159aa4"],
};
export type Paint = keyof typeof PAINTS;

export const radialFill = (paint: Paint): string => `url(#tk-${paint})`;
export const linearFill = (paint: Paint): string => `url(#tk-${paint}-tube)`;

export const range = (length: number, from = 0): number[] =>
  Array.from({ length }, (_, index) => index + from);

/** The same scatter every time, so that a drawing does not jump. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

export interface Children {
  children?: ComponentChildren;
}

interface PutProps extends Children {
  x?: number;
  y?: number;
  scale?: number;
  angle?: number;
}

export function Transform({ x = 0, y = 0, scale = 1, angle = 0, children }: PutProps) {
  return <g transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}>{children}</g>;
}

/** Quarter turns about the middle of a tile. */
export function Rotated({ turns, children }: Children & { turns: number }) {
  return <g transform={`rotate(${turns * 90} 50 50)`}>{children}</g>;
}

export function Outlined({ width = 2.5, children }: Children & { width?: number }) {
  return (
    <g stroke={DARK} stroke-width={width} stroke-linejoin="round" stroke-linecap="round">
      {children}
    </g>
  );
}

interface LineProps {
  d: string;
  colour: string;
  width: number;
  dash?: string;
  opacity?: number;
}

export function Line({ d, colour, width, dash, opacity }: LineProps) {
  return (
    <path
      d={d}
      fill="none"
      stroke={colour}
      stroke-width={width}
      stroke-dasharray={dash}
      stroke-linecap="round"
      stroke-linejoin="round"
      opacity={opacity}
    />
  );
}

/** Wider and fainter strokes stand in for a blur, which is slow to paint. */
export function Beam({ d, colour, width }: LineProps) {
  return (
    <>
      <Line d={d} colour={colour} width={width * 4} opacity={0.12} />
      <Line d={d} colour={colour} width={width * 2.3} opacity={0.22} />
      <Line d={d} colour={colour} width={width} />
      <Line d={d} colour="#fff" width={width / 3} />
    </>
  );
}

interface BoxProps {
  /** Left, top, width, height and corner radius. */
  at: readonly [number, number, number, number, number];
  fill?: string;
  edge?: string;
  width?: number;
  dash?: string;
}

export function Box({ at: [x, y, w, h, radius], fill = "none", edge, width, dash }: BoxProps) {
  return (
    <rect
      x={x}
      y={y}
      width={w}
      height={h}
      rx={radius}
      fill={fill}
      stroke={edge}
      stroke-width={width}
      stroke-dasharray={dash}
    />
  );
}

interface LabelProps extends Children {
  x?: number;
  y?: number;
  size: number;
  fill: string;
}

export function Label({ x = 0, y = 0, size, fill, children }: LabelProps) {
  return (
    <text
      x={x}
      y={y}
      font-size={size}
      font-family="Outfit, sans-serif"
      font-weight="700"
      text-anchor="middle"
      dominant-baseline="central"
      fill={fill}
      stroke="none"
    >
      {children}
    </text>
  );
}

/** A drawing centred on the origin, as a square icon. `reach` is half its width in its own units. */
export function SvgIcon({
  size,
  reach = 10,
  children,
}: Children & { size: number; reach?: number }) {
  const box = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
  return (
    <svg class="tk-icon" width={size} height={size} viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}
