import type { Gallery, GalleryItem } from "../../contract/gallery";
import { pluginOf } from "../../contract/registry";
import { api } from "../client/api";
import { matcher } from "./sections";

export async function loadGallery(game: string): Promise<Gallery> {
  const load = pluginOf(game)?.gallery;
  if (!load) return { items: [] };
  const catalogue = await api.catalogue(game);
  return (await load()).default(catalogue);
}

/** Those with every word of the query, and first those that have them in their name. */
export function searchGallery(items: readonly GalleryItem[], query: string): GalleryItem[] {
  const matches = matcher(query);
  return items
    .filter(({ kind, name, text }) => matches(`${kind} ${name} ${text}`))
    .toSorted((a, b) => Number(matches(b.name)) - Number(matches(a.name)));
}
