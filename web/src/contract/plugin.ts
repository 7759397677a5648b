/** What a game's package gives the page: the default export of `games/<name>/plugin.ts`. */

import type { ComponentType } from "preact";
import type { Gallery } from "./gallery";
import type { GamePage, Offer, OptionsFormProps, OptionValues } from "./game";

/** An `import()` of a module, which is downloaded when it is first needed. */
export type Lazy<T> = () => Promise<{ default: T }>;

/** How the home page presents a game. */
export interface Poster {
  art: string;
  pitch: string;
  credit: string;
  /** The size of a "play now" table. */
  seats: number;
  /** The name of the game's own opponent for a lone player, if it has one. */
  soloOpponent?: string;
  /** A second start button, shown first. The usual one is then labelled "Classic". */
  feature?: { label: string; options: OptionValues; note: string };
}

/** A link on the home page, under "Play alone" or "Learn and study". */
export interface StudyCard {
  section: "alone" | "study";
  /** A section's cards are sorted by this, and then by game. */
  order: number;
  to: string;
  art: string;
  /** Stands above the title: the game that it is for, unless the title names it. */
  label: string;
  title: string;
  pitch: string;
}

/** `rest` is the address after its first part: "a/b" for /learn/a/b, and "" for /learn. */
export interface ScreenProps {
  rest: string;
}

export type LazyScreen = Lazy<ComponentType<ScreenProps>>;

/** Every plugin is part of the home page's download, so all of a game's code must be `Lazy`. */
export interface GamePlugin<View = unknown, GameOffer extends Offer = Offer, Catalogue = unknown> {
  /** The server's name for the game. */
  name: string;
  poster: Poster;
  /** Without one, Spaceport's own logo is used. */
  logo?: string;
  /** The options that play by post chooses, whether it needs them, and what it means here. */
  byPost?: { options: OptionValues; needed: boolean; note: string };
  /** The addresses of the characters' pictures, by `./portraits/ID.svg`. */
  portraits?: Record<string, string>;
  studyCards?: readonly StudyCard[];
  /** Its campaign or career: where it is, and the home page's call back to it. */
  series?: { title: string; to: string; waiting: string };
  /** The options that this player's new tables begin with, in place of the defaults. */
  ownOptions?(): OptionValues;
  page: Lazy<GamePage<View, GameOffer, Catalogue>>;
  /** Without one, a new game's dialog has a plain field for each option. */
  optionsForm?: Lazy<ComponentType<OptionsFormProps>>;
  gallery?: Lazy<(catalogue: Catalogue) => Gallery>;
  /** The game's own screens, by the first part of their address. */
  screens?: Record<string, LazyScreen>;
}
