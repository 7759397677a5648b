/** Boarders, upright and centred on the origin. */

import { Box, CREAM, DARK, Line, Outlined, radialFill } from "./primitives";

export const isIntruder = (kind: string): boolean => kind === "commando" || kind === "predator";

function Commando() {
  return (
    <Outlined width={2}>
      <path d="M-18 25V15a18 12 0 0 1 36 0V25Z" fill={radialFill("olive")} />
      <circle cy="-8" r="17" fill={radialFill("olive")} />
      <Box at={[-13, -13, 26, 11, 5]} fill={DARK} />
      <Line d="M-8-9-3-7M8-9 3-7" colour="#ff5a52" width={3} />
      <Line d="M18 8q2-8 8-8" colour={CREAM} width={2.5} />
      <circle cx="14" cy="17" r="10" fill="#2a2546" stroke={CREAM} stroke-width="1.5" />
      <circle cx="26" r="3.5" fill="#ffc247" stroke="none" />
    </Outlined>
  );
}

function Predator() {
  return (
    <Outlined width={2}>
      <path
        d="M-16 25-21 16-18 9-27 3-19-4-23-17-12-15-8-27 0-18 8-27 12-15 23-17 19-4 27 3 18 9 21 16 16 25 8 20H-8Z"
        fill={radialFill("red")}
      />
      <path d="M-14-10-3-5-11-1ZM14-10 3-5 11-1Z" fill="#ffe27a" stroke-width="1.5" />
      <path d="M-13 4H13Q11 17 0 17T-13 4Z" fill={DARK} />
      <path d="M-12 4l4 8 4-8 4 6 4-6 4 8 4-8Z" fill="#fff" stroke="none" />
    </Outlined>
  );
}

export function Intruder({ kind }: { kind: string }) {
  return kind === "commando" ? <Commando /> : <Predator />;
}
