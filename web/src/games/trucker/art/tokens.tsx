/** Figures, blocks, coins and dice, each centred on the origin. */

import type { ComponentChildren } from "preact";
import { Box, CREAM, DARK, Line, Outlined, radialFill, SvgIcon } from "./primitives";

export const BOLT = "M2-8-5 1.5h4L-2 8l7-9.5H1Z";

export function Human() {
  return (
    <Outlined width={2}>
      <path d="M-10 19V11a10 8 0 0 1 20 0v8Z" fill="#ff8a4a" />
      <Box at={[-3, 10, 6, 5, 1]} fill={CREAM} edge="none" />
      <circle cy="-4" r="11" fill="#fff" />
      <Box at={[-7.5, -9.5, 15, 12, 6]} fill="#ffcf9e" width={1.5} />
      <Line d="M-3-5v1M3-5v1" colour={DARK} width={2} />
    </Outlined>
  );
}

function CyanAlien() {
  return (
    <Outlined width={2}>
      <path d="M-13 2-19 17-10 12-7 21 0 13 7 21 10 12 19 17 13 2Z" fill="#1fb4d8" />
      <path d="M-18 3C-21-27 21-27 18 3Q0 12-18 3Z" fill="#5fe6ff" />
      {[
        [-9, -4],
        [0, -10],
        [9, -4],
      ].map(([x, y]) => (
        <g key={x}>
          <circle cx={x} cy={y} r="4.4" fill="#fff" stroke-width="1.4" />
          <circle cx={x} cy={y} r="1.8" fill={DARK} stroke="none" />
        </g>
      ))}
    </Outlined>
  );
}

/** Purple is pointed, with antennae; brown is squat, with one eye; cyan has three, and tentacles. */
export function Alien({ colour }: { colour: string }) {
  if (colour === "cyan") return <CyanAlien />;
  return colour === "purple" ? (
    <Outlined width={2}>
      <Line d="M-6-12-11-21M6-12l5-9" colour={DARK} width={3} />
      <circle cx="-11" cy="-21" r="3.5" fill="#ffb3f0" />
      <circle cx="11" cy="-21" r="3.5" fill="#ffb3f0" />
      <path d="M-9 21-4 8h8l5 13Z" fill="#8a4be0" />
      <path d="M0 14C-9 9-17-1-16-8-13-17 13-17 16-8 17-1 9 9 0 14Z" fill={radialFill("violet")} />
      <path d="M-11-6q8 0 8 8-8 0-8-8ZM11-6q-8 0-8 8 8 0 8-8Z" fill={DARK} stroke-width="1" />
    </Outlined>
  ) : (
    <Outlined width={2}>
      <path d="M-14-6-17-17-6-12ZM14-6 17-17 6-12Z" fill={CREAM} />
      <path
        d="M-19 15C-22-22 22-22 19 15q-5 6-9.5 0Q5 21 0 15q-5 6-9.5 0Q-14 21-19 15Z"
        fill="#c47c3c"
      />
      <circle cy="-2" r="7" fill="#fff" />
      <circle cx="1" cy="-2" r="3" fill={DARK} stroke="none" />
      <Line d="M-6 9q6 3 12 0" colour={DARK} width={2} />
    </Outlined>
  );
}

const BLOCKS: Record<string, () => ComponentChildren> = {
  red: () => (
    <>
      <path d="M0-13 4-5 13-4 6.5 2.5 8 12 0 7.5-8 12-6.5 2.5-13-4-4-5Z" fill="#ff5a52" />
      <path d="M0-9 0 1-9-2.5-3-3.5Z" fill="#ffc0b4" stroke="none" />
    </>
  ),
  yellow: () => (
    <>
      <path d="M-7-8H7l5 16h-24Z" fill="#ffd92e" />
      <path d="M-6-6.5H6L7.5-2h-15Z" fill="#fff7c0" stroke="none" />
    </>
  ),
  green: () => (
    <>
      <path d="M-7-10H7q6 10 0 20H-7q-6-10 0-20Z" fill="#43d46c" />
      <Line d="M-9-4H9M-9 4H9" colour="#12692f" width={2} />
    </>
  ),
  blue: () => (
    <>
      <path d="M0-11 10-6V6L0 11-10 6V-6Z" fill="#3a8cff" />
      <path d="M0-11 10-6 0-1-10-6Zv0M0-1v12" fill="#b4daff" />
    </>
  ),
};

/** A red star, a yellow ingot, a green barrel or a blue cube. */
export function Block({ colour }: { colour: string }) {
  return <Outlined width={1.5}>{BLOCKS[colour]?.()}</Outlined>;
}

export function Coin({ size = 16 }: { size?: number }) {
  return (
    <SvgIcon size={size}>
      <circle r="9" fill={radialFill("brass")} stroke={DARK} />
      <Line d="M3-3A4.2 4.2 0 1 0 3 3M0-6.5v2M0 4.5v2" colour="#7a4a0c" width={1.8} />
    </SvgIcon>
  );
}

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ value, size }: { value: number; size: number }) {
  return (
    <svg
      class="die"
      width={size}
      height={size}
      viewBox="0 0 48 48"
      role="img"
      aria-label={`A die showing ${value}`}
    >
      <Box at={[1, 4, 46, 44, 11]} fill="#b5a78a" />
      <Box at={[1, 0, 46, 44, 11]} fill="#fffaf0" />
      {PIPS[value - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={13 + (pip % 3) * 11}
          cy={11 + Math.floor(pip / 3) * 11}
          r="4.3"
          fill={DARK}
        />
      ))}
    </svg>
  );
}
