/** The picture on each kind of adventure card, and the back of the cards. */

import type { ComponentChildren } from "preact";
import { Intruder } from "./intruders";
import {
  Beam,
  Box,
  type Children,
  CREAM,
  DARK,
  GOLD,
  Line,
  Outlined,
  type Paint,
  radialFill,
  range,
  seeded,
  Transform,
} from "./primitives";
import { Burst, Meteor, Planet, Raider, Rocket, Skull, Stars, Station } from "./space";
import { Block, Human } from "./tokens";

export const PLANET_PAINTS: Paint[] = ["copper", "aqua", "violet", "lime"];

function Ambush({ paint, children }: Children & { paint: Paint }) {
  return (
    <>
      <Transform x={20} y={178} scale={2}>
        <Planet paint="rock" />
      </Transform>
      <Beam d="M136 62 92 76M148 112 104 122" colour="#ff62d2" width={3} />
      <Transform x={184} y={68} scale={1.7} angle={165}>
        <Raider paint={paint}>{children}</Raider>
      </Transform>
      <Transform x={56} y={100} scale={1.35} angle={-18}>
        <Rocket />
      </Transform>
    </>
  );
}

function Dust() {
  const random = seeded(4211);
  return (
    <>
      {[70, 44, 20].map((width) => (
        <Line
          key={width}
          d="M-10 140Q90 130 130 76T270 20"
          colour="#ffd9f8"
          width={width}
          opacity={0.12}
        />
      ))}
      {range(46).map((n) => (
        <Transform
          key={n}
          x={n * 5.6}
          y={140 - n * 2.6 + (random() - 0.5) * 80}
          scale={0.25 + random() * 0.8}
        >
          <path d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8" fill={n % 3 ? "#ffe9a8" : "#bff4ff"} />
        </Transform>
      ))}
    </>
  );
}

function Germ() {
  return (
    <Outlined width={2}>
      {range(8).map((n) => (
        <Transform key={n} angle={n * 45}>
          <Line d="M0-16V-27" colour="#98ec4a" width={4} />
          <circle cy="-28" r="4" fill="#eaffb0" />
        </Transform>
      ))}
      <circle r="20" fill={radialFill("lime")} />
      <Line d="M-11-7-4-3M11-7 4-3M-7 9Q0 3 7 9" colour={DARK} width={3} />
    </Outlined>
  );
}

function Boarders({ kind }: { kind: string }) {
  return (
    <>
      <Transform x={62} y={104} scale={2.1} angle={-22}>
        <Rocket />
      </Transform>
      {[
        [112, 36, 0.7],
        [226, 124, 0.85],
        [170, 76, 1.9],
      ].map(([x, y, scale]) => (
        <Transform key={x} x={x} y={y} scale={scale} angle={-12}>
          <Intruder kind={kind} />
        </Transform>
      ))}
    </>
  );
}

/** Each kind's sky and what is in it, on 252 by 160 units. */
const SCENES: Record<string, [string, () => ComponentChildren]> = {
  "open-space": [
    "deep",
    () => (
      <>
        <Line
          d="M10 96 90 66M30 140 110 110M96 40 170 12M150 138 240 104M-6 60 40 43"
          colour="#bff4ff"
          width={2}
          opacity={0.5}
        />
        <Transform x={222} y={30} scale={0.4}>
          <Planet paint="copper" ringed />
        </Transform>
        <Beam d="M20 122 92 96" colour={GOLD} width={6} />
        <Transform x={146} y={76} scale={2.5} angle={-20}>
          <Rocket />
        </Transform>
      </>
    ),
  ],
  stardust: [
    "dusk",
    () => (
      <>
        <Dust />
        <Transform x={116} y={84} scale={1.9} angle={-8}>
          <Rocket />
        </Transform>
      </>
    ),
  ],
  epidemic: [
    "deep",
    () => (
      <>
        <Transform x={76} y={90} scale={3.3} angle={-8}>
          <Human />
        </Transform>
        <Line d="M60 70h0M90 84h0M66 88h0" colour="#5fbe2c" width={6} />
        <Transform x={178} y={66} scale={1.35} angle={12}>
          <Germ />
        </Transform>
        <Transform x={218} y={128} scale={0.6}>
          <Germ />
        </Transform>
        <Transform x={140} y={132} scale={0.42}>
          <Germ />
        </Transform>
      </>
    ),
  ],
  sabotage: [
    "war",
    () => (
      <>
        <Transform x={62} y={66} scale={1.7} angle={-28}>
          <Rocket />
        </Transform>
        <Line d="M172 62Q182 28 208 40" colour={CREAM} width={4} />
        <Outlined>
          <Transform x={168} y={70} angle={20}>
            <Box at={[-11, -12, 22, 18, 3]} fill={radialFill("steel")} />
          </Transform>
          <circle cx="154" cy="106" r="40" fill="#2a2546" />
        </Outlined>
        <Transform x={154} y={108} scale={2}>
          <Skull />
        </Transform>
        <Transform x={212} y={40} scale={0.5}>
          <Burst />
        </Transform>
      </>
    ),
  ],
  smugglers: [
    "dusk",
    () => (
      <Ambush paint="brass">
        <Transform scale={0.8}>
          <Block colour="blue" />
        </Transform>
      </Ambush>
    ),
  ],
  slavers: [
    "deep",
    () => (
      <Ambush paint="lime">
        <Transform y={-1} scale={0.6}>
          <Human />
        </Transform>
      </Ambush>
    ),
  ],
  pirates: [
    "war",
    () => (
      <Ambush paint="red">
        <Skull />
      </Ambush>
    ),
  ],
  planets: [
    "deep",
    () => (
      <>
        <Transform x={168} y={84} scale={1.3} angle={-16}>
          <Planet paint="copper" ringed />
        </Transform>
        <Transform x={34} y={136} scale={1.3}>
          <Planet paint="aqua" />
        </Transform>
        <Transform x={92} y={26} scale={0.45}>
          <Planet paint="violet" />
        </Transform>
        <Transform x={60} y={66} angle={8}>
          <Rocket />
        </Transform>
      </>
    ),
  ],
  "abandoned-ship": [
    "dusk",
    () => (
      <>
        <Transform x={150} y={80} scale={3.6} angle={152}>
          <Rocket trim="#5a6488" body="#9aa5c4" cold />
          <Line d="M-5-8-3-3-7 0-4 4" colour={DARK} width={0.9} />
        </Transform>
        <Line d="M44 44Q60 90 92 70" colour={CREAM} width={1.5} />
        <Transform x={96} y={56} scale={0.8} angle={30}>
          <Human />
        </Transform>
        <Transform x={38} y={34} angle={10}>
          <Rocket />
        </Transform>
      </>
    ),
  ],
  "abandoned-station": [
    "deep",
    () => (
      <>
        <Transform x={148} y={84} scale={1.3} angle={-14}>
          <Station />
        </Transform>
        <Transform x={40} y={40} angle={20}>
          <Block colour="yellow" />
        </Transform>
        <Transform x={226} y={134} angle={-20}>
          <Block colour="green" />
        </Transform>
        <Transform x={40} y={124} angle={-24}>
          <Rocket />
        </Transform>
      </>
    ),
  ],
  "meteoric-swarm": [
    "dusk",
    () => (
      <>
        <Transform x={236} y={186} scale={2.5}>
          <Planet paint="copper" />
        </Transform>
        <Transform x={190} y={76} scale={1.5} angle={-32}>
          <Rocket />
        </Transform>
        {[
          [96, 84, 1.45],
          [146, 26, 0.55],
          [44, 128, 0.6],
          [126, 140, 0.36],
          [222, 22, 0.3],
        ].map(([x, y, scale]) => (
          <Transform key={x} x={x} y={y} scale={scale} angle={28}>
            <Meteor tail={105} />
          </Transform>
        ))}
      </>
    ),
  ],
  commandos: ["war", () => <Boarders kind="commando" />],
  predators: ["deep", () => <Boarders kind="predator" />],
  "open-space-with-meteors": [
    "deep",
    () => (
      <>
        <Beam d="M6 130 60 110" colour={GOLD} width={6} />
        <Transform x={104} y={94} scale={2.1} angle={-20}>
          <Rocket />
        </Transform>
        {[
          [192, 58, 0.9],
          [214, 118, 0.5],
          [132, 28, 0.4],
        ].map(([x, y, scale]) => (
          <Transform key={x} x={x} y={y} scale={scale} angle={160}>
            <Meteor tail={90} />
          </Transform>
        ))}
      </>
    ),
  ],
  "combat-zone": [
    "war",
    () => (
      <>
        <Beam d="M70 44 180 84M186 126 60 100" colour="#ff62d2" width={2.5} />
        <Transform x={40} y={34} angle={20}>
          <Raider paint="red" />
        </Transform>
        <Transform x={216} y={132} angle={192}>
          <Raider paint="aqua" />
        </Transform>
        <Transform x={198} y={44} scale={0.7}>
          <Burst />
        </Transform>
        <Transform x={40} y={122} scale={0.45}>
          <Burst />
        </Transform>
        <Transform x={124} y={84} scale={1.5} angle={-48}>
          <Rocket />
        </Transform>
      </>
    ),
  ],
};

export function Scene({ kind }: { kind: string }) {
  const [sky, draw] = SCENES[kind] ?? SCENES["open-space"] ?? [];
  return (
    <svg
      class="scene"
      viewBox="0 0 252 160"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect width="252" height="160" fill={`url(#tk-${sky})`} />
      <Stars width={252} height={160} count={44} />
      {draw?.()}
    </svg>
  );
}
