/** The hourglass, the torus and the icons of a ship's figures. */

import type { ComponentChildren } from "preact";
import { Cannon, Cell, Engine } from "./baseTiles";
import { CachedImage } from "./CachedImage";
import {
  AQUA,
  Box,
  CREAM,
  DARK,
  GOLD,
  Line,
  linearFill,
  Outlined,
  radialFill,
  range,
  SvgIcon,
  Transform,
} from "./primitives";
import { Block, Human } from "./tokens";

/** `sand` is the share still in the upper half. */
export function Hourglass({ sand }: { sand: number }) {
  const [above, below] = [Math.sqrt(sand), Math.sqrt(1 - sand)];
  return (
    <svg class="hourglass" viewBox="-14 -20 28 40" aria-hidden="true">
      <path
        d="M-10-16C-10-5-2-4-2 0S-10 5-10 16H10C10 5 2 4 2 0S10-5 10-16Z"
        fill="#9fd8ff2e"
        stroke={CREAM}
        stroke-width="1.5"
      />
      <Transform y={-1} scale={above}>
        <path d="M-8.5-12H8.5Q6-5 0 0-6-5-8.5-12Z" fill={GOLD} />
      </Transform>
      <path d={`M-9 15.5Q0 ${15.5 - 22 * below} 9 15.5Z`} fill={GOLD} />
      {sand > 0 && <Line d="M0-1V14" colour={GOLD} width={1.2} />}
      {[-20, 16].map((y) => (
        <Box key={y} at={[-13, y, 26, 4, 2]} fill={linearFill("copper")} />
      ))}
    </svg>
  );
}

export function Torus() {
  return (
    <svg width="84" height="50" viewBox="-42 -25 84 50" aria-hidden="true">
      <Outlined width={2}>
        <path
          d="M-40 0a40 23 0 1 0 80 0 40 23 0 1 0-80 0ZM-15-3Q0-13 15-3 0 6-15-3Z"
          fill={radialFill("glass")}
          fill-rule="evenodd"
        />
      </Outlined>
      <Line d="M-34-5C-34 19 34 19 34-5" colour={CREAM} width={1.5} dash="3 4" />
      <Line d="M-3 2C-12 6-12 19-4 22" colour={GOLD} width={2.5} />
      <Line d="M-21-7Q0 9 21-7" colour={DARK} width={2} />
    </svg>
  );
}

const STAT_ICONS: Record<string, () => ComponentChildren> = {
  cannons: () => (
    <Transform x={-50} y={-41}>
      <Cannon facing={0} />
    </Transform>
  ),
  engines: () => (
    <Transform x={-50} y={-58}>
      <Engine facing={2} />
    </Transform>
  ),
  crew: () => (
    <Transform y={-3} scale={2.3}>
      <Human />
    </Transform>
  ),
  cells: () => (
    <Transform y={5} scale={1.55}>
      <Cell width={27} />
    </Transform>
  ),
  cargo: () => (
    <Transform scale={3.4}>
      <Block colour="blue" />
    </Transform>
  ),
  exposed: () => (
    <>
      <Box at={[-14, -18, 28, 46, 0]} fill={linearFill("brass")} />
      <Box at={[-24, -30, 48, 17, 5]} fill={linearFill("brass")} />
      <Box at={[-36, 22, 72, 16, 5]} fill="#66739c" />
    </>
  ),
  lost: () => (
    <>
      <path d="M-36-30H-2L-12-8 0 6-10 32H-36Z" fill={radialFill("steel")} />
      <path d="M12-34 40-28 28 36 0 32 13 6 1-10Z" fill={radialFill("red")} />
    </>
  ),
};

export function StatIcon({ name, size }: { name: string; size: number }) {
  return (
    <SvgIcon size={size} reach={42}>
      <CachedImage
        name={name}
        from={-50}
        side={100}
        draw={() => <Outlined>{STAT_ICONS[name]?.()}</Outlined>}
      />
    </SvgIcon>
  );
}

export function ShieldedIcon({ sides, size }: { sides: readonly number[]; size: number }) {
  return (
    <SvgIcon size={size}>
      <path d="M0-4 3.5 4 0 2-3.5 4Z" fill={CREAM} />
      {range(4).map((side) => (
        <Transform key={side} angle={side * 90}>
          <Line
            d="M-4.5-7.2A8.5 8.5 0 0 1 4.5-7.2"
            colour={sides.includes(side) ? AQUA : "#3c4d85"}
            width={sides.includes(side) ? 2.8 : 1}
          />
        </Transform>
      ))}
    </SvgIcon>
  );
}
