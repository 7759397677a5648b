/** A game's components with their pictures, for the rules viewer. */

import type { ComponentChildren } from "preact";

export interface GalleryItem {
  /** What it is one of, such as "Agenda card". */
  kind: string;
  name: string;
  text: string;
  rule: string;
  picture: ComponentChildren;
}

export interface Gallery {
  items: GalleryItem[];
  /** What the pictures share, such as gradients. */
  shared?: ComponentChildren;
}
