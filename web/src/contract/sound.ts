/** Times are in seconds. */
export interface Voice {
  /** A tone, or noise filtered round the pitch. */
  timbre: "tone" | "air";
  hertz: number;
  /** The pitch at the end, if it glides. */
  to?: number;
  gain: number;
  start?: number;
  attack?: number;
  length: number;
}

export type Sound = readonly Voice[];
