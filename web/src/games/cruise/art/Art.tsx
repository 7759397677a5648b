import type { ComponentChildren } from "preact";
import "./art.css";

/** Where a drawing goes. `x` and `y` are its centre when it lies inside another drawing. */
export interface Position {
  size?: number;
  x?: number;
  y?: number;
}

interface Props extends Position {
  grid: readonly [width: number, height: number];
  size: number;
  colour?: string | undefined;
  class?: string;
  children: ComponentChildren;
}

/** A drawing `size` wide, which works both in the page and inside another drawing. */
export function Art({ grid: [across, down], size, x, y, colour, class: kind, children }: Props) {
  const height = (size * down) / across;
  return (
    <svg
      class={kind ? `gc-art ${kind}` : "gc-art"}
      viewBox={`0 0 ${across} ${down}`}
      width={size}
      height={height}
      x={x === undefined ? undefined : x - size / 2}
      y={y === undefined ? undefined : y - height / 2}
      style={colour && { color: colour }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

export const NIGHT = "#0b1226";
export const CREAM = "#f4ecd8";
export const HULL = "url(#gc-hull)";

/** The gradients that the drawings share. A page holds one of these. */
export function Gradients() {
  return (
    <svg width="0" height="0" style={{ position: "absolute" }} aria-hidden="true">
      <linearGradient id="gc-hull">
        <stop stop-color="#e6dcc2" />
        <stop offset=".25" stop-color="#fffaf0" />
        <stop offset=".72" stop-color={CREAM} />
        <stop offset=".72" stop-color="#d9cdb0" />
        <stop offset="1" stop-color="#cbbe9f" />
      </linearGradient>
    </svg>
  );
}
