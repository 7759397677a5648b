/** The campaign's pictures: what stands at a job, and what a region is known by. */

import type { ComponentChildren } from "preact";
import {
  Box,
  CREAM,
  DARK,
  GOLD,
  Line,
  Outlined,
  type Paint,
  radialFill,
  range,
  Transform,
} from "../art/primitives";
import { Planet, Raider, Rocket, Skull, Station, Threat } from "../art/space";
import type { JobSheet } from "../generated/campaign";

const WORLDS: Paint[] = ["aqua", "copper", "violet", "lime", "crate", "red", "brass"];

function Moon({ paint }: { paint: Paint }) {
  return (
    <>
      <circle r="31" fill={radialFill(paint)} />
      <g fill={DARK} opacity=".22">
        <circle cx="-10" cy="-9" r="8" />
        <circle cx="13" cy="8" r="6" />
        <circle cx="-6" cy="17" r="4" />
        <circle cx="12" cy="-15" r="3" />
      </g>
    </>
  );
}

function Wreck({ paint }: { paint: Paint }) {
  return (
    <Outlined width={2}>
      <Transform x={-7} y={5} angle={-24}>
        <path d="M-14-13-38-26-32 0-38 26-14 13Z" fill={radialFill(paint)} />
        <path d="M-30-11Q-16-18 0-17L-6-8 1-1-6 7 0 17Q-16 18-30 11Z" fill={radialFill("steel")} />
      </Transform>
      <Transform x={3} y={-6} angle={-8}>
        <path d="M2-17Q24-15 40 0 24 15 2 17L-4 7 3-1-4-8Z" fill={radialFill("hull")} />
        <circle cx="17" r="6" fill="#7fdcff" />
      </Transform>
    </Outlined>
  );
}

function Ring({ paint }: { paint: Paint }) {
  return (
    <Transform angle={-18}>
      <path
        d="M-42 0a42 29 0 1 0 84 0 42 29 0 1 0-84 0M-16-3a16 8 0 1 0 32 0 16 8 0 1 0-32 0"
        fill={radialFill(paint)}
        fill-rule="evenodd"
        stroke={DARK}
        stroke-width="2"
      />
      <Line d="M-29 0a29 17 0 1 0 58 0 29 17 0 1 0-58 0" colour="#fff9" width={3} dash="3 11" />
    </Transform>
  );
}

export function Cup() {
  return (
    <Outlined width={2}>
      <Line d="M-18-24h-13Q-31-2-12 0M18-24h13Q31-2 12 0" colour={GOLD} width={5} />
      <path d="M-20-32H20V-14Q20 6 5 9V22H-5V9Q-20 6-20-14Z" fill={radialFill("brass")} />
      <Box at={[-17, 22, 34, 12, 3]} fill={radialFill("rock")} />
      <path d="m0-24 3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z" fill={CREAM} stroke="none" />
    </Outlined>
  );
}

const LANDMARKS: Record<JobSheet["landmark"], (paint: Paint) => ComponentChildren> = {
  planet: (paint) => <Planet paint={paint} />,
  ringed: (paint) => (
    <Transform scale={0.82} angle={-18}>
      <Planet paint={paint} ringed />
    </Transform>
  ),
  moon: (paint) => <Moon paint={paint} />,
  station: () => (
    <Transform y={3} scale={0.7} angle={12}>
      <Station />
    </Transform>
  ),
  rocks: () =>
    [
      [-10, 6, 0.9],
      [24, -16, 0.5],
      [27, 20, 0.36],
    ].map(([x, y, scale]) => (
      <Transform key={x} x={x} y={y} scale={scale} angle={x}>
        <Threat kind="large-meteor" tail={0} />
      </Transform>
    )),
  raider: (paint) => (
    <Transform angle={180}>
      <Raider paint={paint}>
        <Skull />
      </Raider>
    </Transform>
  ),
  wreck: (paint) => <Wreck paint={paint} />,
  ring: (paint) => <Ring paint={paint} />,
  cup: () => <Cup />,
};

/** About 100 units wide and 80 high. */
export function Landmark({ job }: { job: JobSheet }) {
  const paint = WORLDS[(job.x + job.y) % WORLDS.length] ?? "aqua";
  return <>{LANDMARKS[job.landmark](paint)}</>;
}

const CRATES: Paint[] = ["red", "crate", "brass"];

/** By region: the colour of its sky, and its emblem. */
export const SKIES: Record<string, [colour: string, emblem: () => ComponentChildren]> = {
  "home-belt": [
    "#2f7fe0",
    () => (
      <>
        {[58, 46, 36].map((r) => (
          <circle key={r} r={r} fill="#fbcf7c" opacity=".12" />
        ))}
        <circle r="27" fill={radialFill("brass")} />
        <Line d="M-62 9A64 15-8 0 0 63-8" colour="#e6bb94" width={4} dash="0 9" />
      </>
    ),
  ],
  "freight-lanes": [
    "#17b0a0",
    () => (
      <Transform angle={-10}>
        <Line d="M-56 0H30" colour="#8492b8" width={2} />
        <Outlined width={1.5}>
          {CRATES.map((paint, place) => (
            <Box key={paint} at={[-62 + 27 * place, -9, 22, 18, 3]} fill={radialFill(paint)} />
          ))}
        </Outlined>
        <Transform x={42} scale={1.1}>
          <Rocket cold />
        </Transform>
      </Transform>
    ),
  ],
  scrapyard: [
    "#d9772b",
    () => (
      <>
        <Transform x={-22} scale={0.62} angle={150}>
          <Wreck paint="olive" />
        </Transform>
        <Transform x={30} y={-2}>
          <circle r="17" fill="none" stroke="#a87658" stroke-width="9" stroke-dasharray="6.7" />
          <circle r="11" fill="none" stroke="#a87658" stroke-width="9" />
        </Transform>
      </>
    ),
  ],
  "deep-haul": [
    "#7a48e0",
    () => (
      <Transform angle={-14}>
        {range(4).map((arm) => (
          <g key={arm} transform={`scale(1 .45) rotate(${arm * 90})`}>
            <Line d="M0 0C22-18 50 2 44 42" colour="#d9b8ff" width={9} opacity={0.45} />
          </g>
        ))}
        <ellipse rx="13" ry="7" fill="#fff6c8" />
      </Transform>
    ),
  ],
  doughnut: [
    "#e0489a",
    () => (
      <>
        {[58, 44, 30, 17].map((r) => (
          <ellipse key={r} rx={r} ry={r / 2.3} fill="none" stroke="#ffb0d8" opacity={16 / r} />
        ))}
        <ellipse rx="11" ry="5" fill={DARK} />
      </>
    ),
  ],
  "far-end": [
    "#e0533c",
    () => (
      <Transform x={-24} y={-20} angle={-8}>
        <Line d="M0-3V44" colour="#b2bedc" width={3} />
        {range(24).map((cell) => (
          <Box
            key={cell}
            at={[2 + (cell % 6) * 8, Math.floor(cell / 6) * 8 + 2 * Math.sin(cell % 6), 8, 8, 0]}
            fill={(cell + Math.floor(cell / 6)) % 2 ? DARK : CREAM}
          />
        ))}
      </Transform>
    ),
  ],
};

export function Padlock() {
  return (
    <svg class="ui-icon" viewBox="0 0 16 16" aria-hidden="true">
      <Line d="M5 8V5a3 3 0 0 1 6 0v3" colour="currentColor" width={1.8} />
      <Box at={[2.5, 7, 11, 8, 2]} fill="currentColor" />
    </svg>
  );
}
