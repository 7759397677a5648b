/** The machinery in the middle of each kind of tile. What it carries stays upright. */

import { SeatShape, seatColour } from "../../../ui/seats";
import {
  AQUA,
  Box,
  CREAM,
  DARK,
  Line,
  linearFill,
  Outlined,
  Rotated,
  radialFill,
  range,
  Transform,
} from "./primitives";
import { Alien, Block, BOLT, Human } from "./tokens";

export function PowerBadge({ y, turns }: { y: number; turns: number }) {
  return (
    <Transform x={50} y={y} angle={-turns * 90}>
      <circle r="11" fill={radialFill("lime")} />
      <path d={BOLT} fill={DARK} stroke="none" />
    </Transform>
  );
}

interface CabinProps {
  humans: number;
  alien?: string;
  /** Given for a pilot cabin. */
  seat?: number;
}

export function Cabin({ humans, alien, seat }: CabinProps) {
  return (
    <>
      {seat === undefined ? (
        <circle cx="50" cy="50" r="33" fill={radialFill("hull")} />
      ) : (
        <path d="M36 16h28l20 20v28L64 84H36L16 64V36Z" fill={seatColour(seat)} />
      )}
      <circle
        cx="50"
        cy="50"
        r="26"
        fill={alien ? "#ffeeb8" : humans ? radialFill("glass") : "#16264d"}
      />
      {alien && (
        <Transform x={50} y={51} scale={1.1}>
          <Alien colour={alien} />
        </Transform>
      )}
      {humans > 1 && (
        <Transform x={60} y={44} scale={0.95} angle={8}>
          <Human />
        </Transform>
      )}
      {humans > 0 && (
        <Transform x={humans > 1 ? 40.5 : 50} y={50} angle={-6}>
          <Human />
        </Transform>
      )}
      {seat !== undefined && (
        <Transform x={69} y={71}>
          <circle r="11" fill={DARK} stroke={CREAM} stroke-width="2" />
          <SeatShape seat={seat} size={12} />
        </Transform>
      )}
    </>
  );
}

export function Nozzle({ x, half }: { x: number; half: number }) {
  const jet = half - 5;
  return (
    <Transform x={x}>
      <path
        d={`M${-jet} 84Q${-jet} 95 0 101Q${jet} 95 ${jet} 84Z`}
        fill="#ffd75e"
        stroke="#ff7a30"
        stroke-width="2"
      />
      <path
        d={`M${-half / 2} 60H${half / 2}Q${half} 70 ${half} 84H${-half}Q${-half} 70 ${-half / 2} 60Z`}
        fill={linearFill("steel")}
      />
    </Transform>
  );
}

interface FacingProps {
  facing: number;
  double?: boolean;
}

export function Engine({ facing, double }: FacingProps) {
  const turns = facing - 2;
  return (
    <Rotated turns={turns}>
      {(double ? [32, 68] : [50]).map((x) => (
        <Nozzle key={x} x={x} half={double ? 16 : 24} />
      ))}
      <path
        d="M19 58V40Q19 18 42 18H58Q81 18 81 40V58Q81 65 74 65H26Q19 65 19 58Z"
        fill={radialFill("copper")}
      />
      <Line d="M21 56H79" colour="#8d3a14" width={2.5} />
      {double ? (
        <PowerBadge y={38} turns={turns} />
      ) : (
        <Line d="M38 29l12 8 12-8M38 40l12 8 12-8" colour={CREAM} width={5} />
      )}
    </Rotated>
  );
}

export function Barrel({ x, half }: { x: number; half: number }) {
  return (
    <Transform x={x}>
      <Box at={[-half, 16, 2 * half, 38, 0]} fill={linearFill("steel")} />
      <path
        d={`M0-4 ${half - 1} 12H${1 - half}Z`}
        fill="#ffd9f8"
        stroke="#ff62d2"
        stroke-width="2"
      />
      <Box at={[-half - 4, 10, 2 * half + 8, 11, 3]} fill={linearFill("violet")} />
      <Box at={[-half - 2, 26, 2 * half + 4, 6, 3]} fill="#ff8fe2" />
    </Transform>
  );
}

export function Cannon({ facing, double }: FacingProps) {
  return (
    <Rotated turns={facing}>
      <Box at={[19, 28, 62, 50, 8]} fill="#241548" />
      {(double ? [35, 65] : [50]).map((x) => (
        <Barrel key={x} x={x} half={double ? 8 : 10} />
      ))}
      {double ? (
        <>
          <path d="M25 42H75L84 62V82H16V62Z" fill={radialFill("violet")} />
          <PowerBadge y={62} turns={facing} />
          <Line d="M25 64v11M31 64v11M69 64v11M75 64v11" colour="#43208a" width={3} />
        </>
      ) : (
        <>
          <path d="M37 38H63L84 64V82H66L62 77H38L34 82H16V64Z" fill={radialFill("violet")} />
          <Line d="M38 57l12-8 12 8M38 68l12-8 12 8" colour={CREAM} width={5} />
        </>
      )}
    </Rotated>
  );
}

export function Shield({ facing }: FacingProps) {
  const arc = "M22 25H48A27 27 0 0 1 75 52V78";
  return (
    <Rotated turns={facing}>
      <Box at={[18, 18, 64, 64, 16]} fill="#0d3946" />
      <Line d={arc} colour={DARK} width={17} />
      <Line d={arc} colour={AQUA} width={12} />
      <Line d={arc} colour="#eafffb" width={3.5} />
      <Transform x={43} y={58} scale={0.95} angle={-facing * 90}>
        <path d="M0-18 16-13V0Q16 13 0 19-16 13-16 0V-13Z" fill={radialFill("aqua")} />
        <path d="M0-12 10-9V0Q10 8 0 13Z" fill="#0e7f8c" stroke="none" />
      </Transform>
    </Rotated>
  );
}

export function Cell({ width }: { width: number }) {
  return (
    <Outlined width={2}>
      <Box at={[-4, -29, 8, 8, 2]} fill={CREAM} />
      <Box at={[-width / 2, -23, width, 45, 5]} fill={linearFill("lime")} />
      <Transform scale={width / 15}>
        <path d={BOLT} fill="#164a1c" stroke="none" />
      </Transform>
    </Outlined>
  );
}

export function Battery({ size, cells }: { size: number; cells: number }) {
  const pitch = 56 / size;
  const width = pitch - 3.5;
  return (
    <>
      <Box at={[18, 19, 64, 63, 9]} fill="#1f7048" />
      {range(size).map((place) => (
        <Transform key={place} x={22 + pitch * (place + 0.5)} y={53}>
          {place < cells ? (
            <Cell width={width} />
          ) : (
            <Box
              at={[-width / 2, -23, width, 45, 5]}
              fill="#0a1a18"
              edge="#5c9a74"
              width={1.5}
              dash="4 4"
            />
          )}
        </Transform>
      ))}
    </>
  );
}

export interface GoodsProps {
  goods: readonly string[];
}

type HoldProps = GoodsProps & { size: number };

/** The middle, width and height of each container. */
const TWO_BAYS = [
  [35.5, 50, 25, 42],
  [64.5, 50, 25, 42],
] as const;
const THREE_BAYS = [
  [35.5, 35.5, 25, 25],
  [64.5, 35.5, 25, 25],
  [50, 64.5, 38, 25],
] as const;
const EMPTY_CRATE = "M0-7 6.5-3.5v7L0 7-6.5 3.5v-7ZM-6.5-3.5 0 0l6.5-3.5M0 0v7";
const EMPTY_VAULT = "M0-8 2.5-3 8-2.5 4 1.5 5 7 0 4.5-5 7-4 1.5-8-2.5-2.5-3Z";

type Bay = readonly [x: number, y: number, width: number, height: number];

export function Crate({ bay: [x, y, w, h], block }: { bay: Bay; block?: string }) {
  return (
    <Transform x={x} y={y}>
      <Box at={[-w / 2, -h / 2, w, h, 4]} fill="#12274c" width={2} />
      {block ? <Block colour={block} /> : <Line d={EMPTY_CRATE} colour="#5484c0" width={1.7} />}
    </Transform>
  );
}

export function Vault({ block }: { block?: string }) {
  return (
    <>
      <circle r="14" fill="#2a0f22" stroke={CREAM} />
      {block ? <Block colour={block} /> : <Line d={EMPTY_VAULT} colour="#b8566a" width={1.6} />}
    </>
  );
}

export function Hold({ size, goods }: HoldProps) {
  return (
    <>
      <Box at={[18, 18, 64, 64, 6]} fill={radialFill("crate")} />
      {size === 2 && <Line d="M27 23.5H73M27 76.5H73" colour="#22538f" width={2.5} dash="6 7.3" />}
      {(size === 2 ? TWO_BAYS : THREE_BAYS).map((bay, place) => (
        <Crate key={bay.join()} bay={bay} block={goods[place]} />
      ))}
    </>
  );
}

export function SpecialHold({ size, goods }: HoldProps) {
  const stripes = [28, 78].flatMap((y) => [33, 46, 59].map((x) => `M${x} ${y}l4-6h6l-4 6Z`));
  return (
    <>
      <path d="M28 18H72L82 28V72L72 82H28L18 72V28Z" fill={radialFill("red")} />
      <path d={stripes.join("")} fill={CREAM} stroke="none" />
      {(size === 1 ? [50] : [35.5, 64.5]).map((x, bay) => (
        <Transform key={x} x={x} y={50} scale={size === 1 ? 1.2 : 0.93}>
          <Vault block={goods[bay]} />
        </Transform>
      ))}
    </>
  );
}

const HABITATS = {
  purple: {
    fluid: "#d9b4ff",
    emblem: "#54209c",
    head: "M0 14C-9 9-16-1-15-7Q-13-11-7-12L-10-17-7-19-3-13H3L7-19 10-17 7-12Q13-11 15-7C16-1 9 9 0 14Z",
    eyes: "M-10-5q7 0 7 7-7 0-7-7ZM10-5q-7 0-7 7 7 0 7-7Z",
  },
  cyan: {
    fluid: "#b4f6ff",
    emblem: "#0c6a86",
    head: "M-15 4C-17-22 17-22 15 4L17 15 9 8 6 16 0 8-6 16-9 8-17 15Z",
    eyes: "M-11-3a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5-3a3 3 0 1 0 6 0 3 3 0 1 0-6 0M-3-8a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  },
  brown: {
    fluid: "#ecc48e",
    emblem: "#66340e",
    head: "M-17 13Q-18 0-13-6L-15-16-6-11Q0-13 6-11L15-16 13-6Q18 0 17 13Z",
    eyes: "M-6-1a6 6 0 1 0 12 0 6 6 0 1 0-12 0M-2.5-1a2.5 2.5 0 1 1 5 0 2.5 2.5 0 1 1-5 0",
  },
};

export function LifeSupport({ colour }: { colour: keyof typeof HABITATS }) {
  const { fluid, emblem, head, eyes } = HABITATS[colour];
  return (
    <>
      <Box at={[18, 30, 64, 42, 8]} fill={emblem} />
      <path d="M26 72V42a24 24 0 0 1 48 0V72Z" fill={fluid} />
      <Transform x={50} y={50}>
        <path d={head} fill={emblem} stroke="none" />
        <path d={eyes} fill={fluid} stroke="none" />
      </Transform>
      <Line d="M32 38q2-9 10-13" colour="#fff" width={3} />
      <Box at={[19, 68, 62, 14, 5]} fill={linearFill("steel")} />
      <Line d="M36 75h0M50 75h0M64 75h0" colour={fluid} width={5} />
    </>
  );
}

export function Structure() {
  const braces = "M32 32 68 68M68 32 32 68";
  return (
    <>
      <Box at={[20, 20, 60, 60, 12]} fill={radialFill("steel")} />
      <Box at={[29, 29, 42, 42, 5]} fill="#1b2342" />
      <Line d={braces} colour={DARK} width={11} />
      <Line d={braces} colour="#aab6d6" width={6.5} />
      <circle cx="50" cy="50" r="8" fill={radialFill("steel")} />
    </>
  );
}
