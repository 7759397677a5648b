/** How the home page presents each game. */

import type { OptionValues } from "../game";
import cruiseArt from "./cruise.svg";
import truckerArt from "./trucker.svg";

export interface Poster {
  art: string;
  pitch: string;
  credit: string;
  /** The size of a "play now" table. */
  seats: number;
  /** Whom a lone player faces, if the game has an opponent of its own. */
  soloOpponent?: string;
  /** A second way to start at once, which comes first. The default game is then the classic one. */
  feature?: { label: string; options: OptionValues; note: string };
}

export const POSTERS: Partial<Record<string, Poster>> = {
  cruise: {
    art: cruiseArt,
    pitch:
      "Build luxury ships, fill them with guests and launch them on the holiday of a lifetime.",
    credit:
      "Galactic Cruise is by T.K. King, Dennis Northcott and Koltin Thompson, published by Kinson Key Games.",
    seats: 3,
    soloOpponent: "Rachel",
  },
  trucker: {
    art: truckerArt,
    pitch: "Bolt a ship together against the clock, then see how much of it reaches the far side.",
    credit:
      "Galaxy Trucker and Latest Models are by Vlaada Chvátil, published by Czech Games Edition.",
    seats: 4,
    feature: {
      label: "Latest Models",
      options: { flights: ["IIC", "IIIC", "IVC"] },
      note: "Latest Models flies IIC, IIIC and IVC, whose orange and link squares are stand-ins.",
    },
  },
};
