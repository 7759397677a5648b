/** Stars, ships, planets and threats. Whatever moves points to the right. */

import { Intruder, isIntruder } from "./intruders";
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

export function Stars({ width, height, count }: { width: number; height: number; count: number }) {
  const random = seeded(91);
  return (
    <g fill={CREAM}>
      {range(count).map((star) => (
        <circle
          key={star}
          cx={random() * width}
          cy={random() * height}
          r={0.5 + random()}
          fill-opacity={0.12 + random() * 0.45}
        />
      ))}
    </g>
  );
}

interface RocketProps extends Children {
  trim?: string;
  body?: string;
  /** With its engine out. */
  cold?: boolean;
}

/** `children` replace the porthole. */
export function Rocket({ trim = "#ee6a4a", body = CREAM, cold, children }: RocketProps) {
  return (
    <Outlined width={1.5}>
      {!cold && <path d="M-16-3.5-26 0-16 3.5Z" fill={GOLD} stroke="none" />}
      <path d="M-4-7-17-13-14 0-17 13-4 7Z" fill={trim} />
      <path d="M-14-6Q5-15 21 0 5 15-14 6Z" fill={body} />
      <path d="M12-6.2Q17-3.5 21 0 17 3.5 12 6.2Z" fill={trim} />
      {children ?? <circle cx="3" r="3.5" fill={cold ? DARK : "#7fdcff"} />}
    </Outlined>
  );
}

/** `children` are its emblem. */
export function Raider({ paint, children }: Children & { paint: Paint }) {
  return (
    <Outlined width={1.5}>
      <path d="M-26-5-42 0-26 5Z" fill="#ff62d2" stroke="none" />
      <path d="M-8-10-30-30 16-24 2-19 8-10V10L2 19 16 24-30 30-8 10Z" fill={radialFill(paint)} />
      <path d="M-28-8-12-15H10L38 0 10 15H-12L-28 8Z" fill="#2a2546" />
      <path d="M17-6 29 0 17 6Z" fill={radialFill(paint)} />
      <Transform x={-3} angle={180}>
        {children}
      </Transform>
    </Outlined>
  );
}

export function Skull() {
  return (
    <>
      <path d="M-5 9V5A9 9 0 1 1 5 5V9Z" fill={CREAM} />
      <Line d="M-3.5-2h0M3.5-2h0" colour={DARK} width={4.5} />
      <Line d="M-1.6 6v3M1.6 6v3" colour={DARK} width={1} />
    </>
  );
}

export function Station() {
  const ring = "M-58 0a58 22 0 1 0 116 0 58 22 0 1 0-116 0";
  return (
    <Outlined width={2}>
      <Line d="M-56 0H56M0-52V46" colour="#8492b8" width={4} />
      <Line d={ring} colour={DARK} width={15} />
      <Line d={ring} colour="#b2bedc" width={11} />
      <Line d={ring} colour="#2a3560" width={3} dash="3 9" />
      <Box at={[-13, -34, 26, 46, 10]} fill={radialFill("hull")} />
      <Box at={[-7, -22, 14, 8, 3]} fill={DARK} />
      <circle cy="-53" r="3.5" fill="#ff5a52" />
    </Outlined>
  );
}

export function Planet({ paint, ringed }: { paint: Paint; ringed?: boolean }) {
  return (
    <>
      {ringed && <Line d="M-58 0A58 13 0 0 1 58 0" colour="#c9a35e" width={4} />}
      <circle r="33" fill={radialFill(paint)} />
      <Line d="M-28-12Q0-4 28-14M-30 8Q0 16 30 6" colour="#fff4" width={4} />
      {ringed && <Line d="M-58 0A58 13 0 0 0 58 0" colour={GOLD} width={4} />}
    </>
  );
}

function Rock() {
  return (
    <Outlined width={2}>
      <path d="M-19-8-9-19 6-20 18-11 21 4 12 18-4 21-17 12Z" fill={radialFill("rock")} />
      <g fill="#6f4638" stroke="none">
        <circle cx="6" cy="-6" r="5" />
        <circle cx="-7" cy="7" r="3.8" />
        <circle cx="8" cy="10" r="2.4" />
      </g>
    </Outlined>
  );
}

export function Meteor({ tail }: { tail: number }) {
  const jags = `L${-tail / 2}-6 ${-tail * 1.2} 0 ${-tail / 2} 7 ${-tail * 0.9} 14`;
  const d = `M0-24Q${-tail / 3}-22 ${-tail}-12${jags}Q${-tail / 3} 22 0 24A24 24 0 0 0 0-24Z`;
  return (
    <>
      <path d={d} fill="url(#tk-trail)" />
      <Rock />
    </>
  );
}

export function Burst() {
  const star =
    "M0-40 9-19 30-30 21-8 42 2 20 11 27 33 6 21-4 42-12 19-34 27-22 5-41-8-18-13-21-35Z";
  return (
    <>
      <path d={star} fill="#ff6a3c" />
      <Transform scale={0.68} angle={20}>
        <path d={star} fill="#ffc247" />
      </Transform>
      <circle r="11" fill="#fff6c8" />
    </>
  );
}

/** A meteor, a shot or an intruder, by its kind. `tail` is the length of what trails behind. */
export function Threat({ kind, tail }: { kind: string; tail: number }) {
  if (isIntruder(kind)) return <Intruder kind={kind} />;
  if (kind === "light-fire")
    return <Beam d={`M${-tail / 2 - 14} 0H16`} colour="#ff62d2" width={7} />;
  if (kind === "heavy-fire") {
    const d = `M${-tail / 2 - 14}-11H16M${-tail / 2 - 14} 11H16`;
    return <Beam d={d} colour="#ff4a3c" width={11} />;
  }
  return (
    <Transform scale={kind === "large-meteor" ? 1.35 : 0.8}>
      {tail ? <Meteor tail={tail} /> : <Rock />}
    </Transform>
  );
}
