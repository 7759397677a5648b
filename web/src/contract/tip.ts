import type { LogLine, Offer } from "../generated/server";

/** What a seated player is shown now. */
export interface Moment<View = unknown, Catalogue = unknown> {
  view: View;
  catalogue: Catalogue;
  seat: number;
  offers: readonly Offer[];
  newEvents: readonly LogLine[];
}

/** One thing that is explained once, when it first matters. */
export interface Tip<View = unknown, Catalogue = unknown> {
  /** Stored with the player, so it never changes. */
  id: string;
  /** One whole sentence, which stays true after the moment has passed. */
  text: string;
  rule?: string;
  matters(moment: Moment<View, Catalogue>): boolean;
}
