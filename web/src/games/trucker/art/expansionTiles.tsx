/** The machinery of the expansions' tiles. */

import { Barrel, Cell, Crate, type GoodsProps, Nozzle, PowerBadge, Vault } from "./baseTiles";
import {
  AQUA,
  Box,
  type Children,
  CREAM,
  DARK,
  Line,
  linearFill,
  type Paint,
  Rotated,
  radialFill,
  range,
  Transform,
} from "./primitives";
import { Human } from "./tokens";

interface FacingProps {
  facing: number;
}

export function LuxuryCabin({ humans }: { humans: number }) {
  return (
    <>
      {range(12).map((petal) => (
        <Transform key={petal} x={50} y={50} angle={petal * 30}>
          <circle cy="-29" r="7" fill={radialFill("brass")} stroke-width="2" />
        </Transform>
      ))}
      <circle cx="50" cy="50" r="30" fill={radialFill("brass")} />
      <circle cx="50" cy="50" r="24" fill={humans ? "#a52a5a" : "#3a1530"} />
      {humans > 0 && (
        <Transform x={50} y={54}>
          <Human />
          <path d="M-7-12v-12h14v12h5v3h-24v-3Z" fill={DARK} stroke={CREAM} stroke-width="1.2" />
        </Transform>
      )}
    </>
  );
}

export function Stasis({ sleepers }: { sleepers: number }) {
  return (
    <>
      <Box at={[17, 17, 66, 66, 12]} fill={radialFill("ice")} />
      {range(4).map((pod) => (
        <Transform key={pod} x={35.5 + (pod % 2) * 29} y={35.5 + Math.floor(pod / 2) * 29}>
          <circle r="13" fill={pod < sleepers ? radialFill("glass") : "#16264d"} stroke-width="2" />
          {pod < sleepers && (
            <>
              <circle r="8.5" fill="#e4f6ff" stroke-width="1.5" />
              <Line d="M-5.5-1q2 2.5 4 0M1.5-1q2 2.5 4 0" colour={DARK} width={1.6} />
            </>
          )}
        </Transform>
      ))}
    </>
  );
}

export function Furnace() {
  return (
    <>
      <path d="M19 82V46a31 28 0 0 1 62 0V82Z" fill={radialFill("steel")} />
      <path d="M28 74V48a22 21 0 0 1 44 0V74Z" fill="#3a1010" />
      <path
        d="M50 30Q52 42 59 46L62 40Q74 60 61 72H39Q27 60 38 46L42 52Q42 38 50 30Z"
        fill="#ff7a30"
        stroke="none"
      />
      <path d="M50 49Q62 62 55 72H45Q39 62 50 49Z" fill="#ffe27a" stroke="none" />
      <Box at={[22, 71, 56, 11, 4]} fill={linearFill("lime")} />
    </>
  );
}

const BOOSTED = {
  violet: "M-4-6H4V6H11L15 18H-15L-11 6H-4Z",
  copper: "M-12-5H12V5H6L13 18H-13L-6 5H-12Z",
  aqua: "M0-7 13-3V5Q13 15 0 20-13 15-13 5V-3Z",
} satisfies Partial<Record<Paint, string>>;

/** A diamond in the colour of what it serves. */
export function Booster({ paint }: { paint: keyof typeof BOOSTED }) {
  return (
    <Transform x={50} y={50}>
      <Box at={[-29, -29, 58, 58, 6]} fill={linearFill("steel")} />
      <path d="M0-39 39 0 0 39-39 0Z" fill={radialFill(paint)} />
      <Transform y={4} scale={0.85}>
        <path d={BOOSTED[paint]} fill={DARK} stroke="none" />
      </Transform>
      <Line d="M-9-7 0-14 9-7M-9-16 0-23 9-16" colour="#fff" width={4.5} />
    </Transform>
  );
}

export function Plating({ facing, sides }: FacingProps & { sides: number }) {
  return (
    <>
      <Box at={[22, 22, 56, 56, 8]} fill={radialFill("steel")} />
      <path d="M50 35 63 42.5v15L50 65 37 57.5v-15Z" fill={radialFill("brass")} />
      {range(sides, facing).map((side) => (
        <Rotated key={side} turns={side}>
          <path d="M0 0H100L76 24H24Z" fill={radialFill("ice")} />
          <path
            d="M33 7h8l-7 10h-8ZM53 7h8l-7 10h-8ZM73 7h8l-7 10h-8Z"
            fill="#4a567e"
            stroke="none"
          />
        </Rotated>
      ))}
    </>
  );
}

export function TwoWayCannon({ facing }: FacingProps) {
  return (
    <>
      <Box at={[20, 20, 60, 60, 10]} fill="#241548" />
      {[facing, facing + 1].map((side) => (
        <Rotated key={side} turns={side}>
          <Barrel x={50} half={8} />
        </Rotated>
      ))}
      <Rotated turns={facing}>
        <path d="M20 48 32 35H56L65 44V68L52 80H20Z" fill={radialFill("violet")} />
        <Transform x={-8}>
          <PowerBadge y={58} turns={facing} />
        </Transform>
      </Rotated>
    </>
  );
}

export function CannonEngine({ facing }: FacingProps) {
  return (
    <Rotated turns={facing}>
      <Barrel x={50} half={9} />
      <Nozzle x={50} half={22} />
      <path d="M36 33H64L82 50H18Z" fill={radialFill("violet")} />
      <path d="M18 50H82V60Q82 68 74 68H26Q18 68 18 60Z" fill={radialFill("copper")} />
      <Line d="M42 45l8-5 8 5M42 56l8 5 8-5" colour={CREAM} width={4} />
    </Rotated>
  );
}

/** Containers on the left, and two cells on the right. */
function WithBattery({ cells, children }: Children & { cells: number }) {
  return (
    <>
      <Box at={[50, 18, 33, 64, 7]} fill="#1f7048" />
      {[37, 66].map((y, place) => (
        <Transform key={y} x={68} y={y} scale={0.54}>
          {place < cells ? (
            <Cell width={32} />
          ) : (
            <Box at={[-16, -23, 32, 45, 5]} fill="#0a1a18" edge="#5c9a74" dash="6 6" />
          )}
        </Transform>
      ))}
      {children}
    </>
  );
}

export function HoldBattery({ cells, goods }: GoodsProps & { cells: number }) {
  return (
    <WithBattery cells={cells}>
      <Box at={[17, 18, 36, 64, 6]} fill={radialFill("crate")} />
      {[35.5, 64.5].map((y, bay) => (
        <Crate key={y} bay={[35, y, 25, 25]} block={goods[bay]} />
      ))}
    </WithBattery>
  );
}

export function SpecialBattery({ cells, goods }: GoodsProps & { cells: number }) {
  return (
    <WithBattery cells={cells}>
      <path d="M27 18H54V82H27L17 72V28Z" fill={radialFill("red")} />
      <Transform x={35.5} y={50}>
        <Vault block={goods[0]} />
      </Transform>
    </WithBattery>
  );
}

/** Blocks are sorted by value, so a red one is first and goes in the special container. */
export function MixedHold({ goods }: GoodsProps) {
  return (
    <>
      <Box at={[18, 44, 64, 39, 6]} fill={radialFill("crate")} />
      <path d="M28 16H72L82 26V49H18V26Z" fill={radialFill("red")} />
      <Transform x={50} y={32.5} scale={0.93}>
        <Vault block={goods[0]} />
      </Transform>
      {[35.5, 64.5].map((x, bay) => (
        <Crate key={x} bay={[x, 66, 25, 25]} block={goods[bay + 1]} />
      ))}
    </>
  );
}

export function AutoDefence() {
  return (
    <>
      {[45, 135, 225, 315].map((angle) => (
        <Transform key={angle} x={50} y={50} angle={angle}>
          <Box at={[-6, -43, 12, 22, 3]} fill={linearFill("red")} />
        </Transform>
      ))}
      <circle cx="50" cy="50" r="29" fill={radialFill("steel")} />
      <circle cx="50" cy="50" r="21" fill="#2a0f22" />
      <circle cx="50" cy="50" r="9" fill={radialFill("red")} stroke="none" />
      <Line d="M50 31v7M50 62v7M31 50h7M62 50h7" colour="#ff9c8c" width={3.5} />
    </>
  );
}

export function Thruster({ facing }: FacingProps) {
  return (
    <Rotated turns={facing}>
      <path d="M37 16Q38 4 50-3 62 4 63 16Z" fill="#eafffb" stroke={AQUA} stroke-width="3" />
      <path d="M31 14H69L60 36H40Z" fill={linearFill("steel")} />
      <Box at={[18, 44, 64, 26, 8]} fill={linearFill("steel")} />
      <circle cx="50" cy="57" r="26" fill={radialFill("brass")} />
      <path d="M50 38 65 56H56V73H44V56H35Z" fill={DARK} stroke="none" />
    </Rotated>
  );
}

export function Armory() {
  return (
    <>
      <Box at={[18, 18, 64, 64, 7]} fill={radialFill("olive")} />
      <Box at={[24, 24, 52, 52, 4]} fill="#1c2410" width={2} />
      {[36, 61].map((y) => (
        <Transform key={y} x={50} y={y}>
          <path d="M-16 0h10l-3 13h-10Z" fill={radialFill("copper")} stroke-width="1.5" />
          <path d="M-20-7H4l3 3H17v5H7L4 4H-20Z" fill={radialFill("hull")} stroke-width="1.5" />
          <circle cx="19" cy="-1.5" r="4" fill="#ff62d2" stroke-width="1.5" />
        </Transform>
      ))}
    </>
  );
}
