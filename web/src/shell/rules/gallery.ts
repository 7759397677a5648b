/** A game's components, with their pictures, for the reference. */

import type { ComponentChildren } from "preact";
import { api } from "../api";
import { matcher } from "./book";

export interface Exhibit {
  /** What it is one of, such as "Agenda card". */
  kind: string;
  name: string;
  text: string;
  rule: string;
  picture: ComponentChildren;
}

export interface Gallery {
  exhibits: Exhibit[];
  /** What the pictures share, such as gradients. */
  shared?: ComponentChildren;
}

/** What `src/<game>/gallery.tsx` exports as its default. */
type Curator = (catalogue: unknown) => Gallery;

const CURATORS = import.meta.glob<Curator>("../../*/gallery.tsx", { import: "default" });

export async function loadGallery(game: string): Promise<Gallery> {
  const load = CURATORS[`../../${game}/gallery.tsx`];
  if (!load) return { exhibits: [] };
  const catalogue = await api.catalogue(game);
  return (await load())(catalogue);
}

/** Those with every word of the query, and first those that have them in their name. */
export function searchExhibits(exhibits: readonly Exhibit[], query: string): Exhibit[] {
  const matches = matcher(query);
  return exhibits
    .filter(({ kind, name, text }) => matches(`${kind} ${name} ${text}`))
    .toSorted((a, b) => Number(matches(b.name)) - Number(matches(a.name)));
}
