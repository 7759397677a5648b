import type { Size } from "../../ui/Stage";

const COLUMN = 280;
const PHONE_STRIP = 170;
const TABLET_STRIP = 120;
const TABLET = { shortest: 700, widest: 1279 };

/** The edge that the chat takes. A tablet has height to spare: a column would shrink its table. */
export function chatSpace({ width, height }: Size): { top: number; right: number } {
  const tablet = Math.min(width, height) >= TABLET.shortest && width <= TABLET.widest;
  if (tablet) return { top: TABLET_STRIP, right: 0 };
  return height > width ? { top: PHONE_STRIP, right: 0 } : { top: 0, right: COLUMN };
}
