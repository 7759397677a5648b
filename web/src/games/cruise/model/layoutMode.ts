/** The four layouts of the table, and which of them suits the window. */

import { computed } from "@preact/signals";
import { type Size, viewport } from "../../../ui/Stage";

const NARROW = 900;
const SHORT = 500;
const WIDEST_PHONE = 560;
const NARROWEST_TABLET = 700;
const WIDEST_TABLET = 1279;
const TABLET_RATIO = 3 / 2;

/** The size that each is drawn at, before scaling. An upright phone's follows its screen. */
export const DESIGN_SIZES = {
  desk: { width: 1440, height: 810 },
  upright: { width: 960, height: 1300 },
  sideways: { width: 980, height: 450 },
  phone: { width: 390, height: 844 },
};

export function layoutModeOf({ width, height }: Size): keyof typeof DESIGN_SIZES {
  if (height >= width) return width < NARROWEST_TABLET ? "phone" : "upright";
  if (width < WIDEST_PHONE) return "phone";
  return width < NARROW || height < SHORT ? "sideways" : "desk";
}

export const layoutMode = computed(() => layoutModeOf(viewport.value));

/** Whether the table is shown one part at a time. */
export const tabbed = computed(
  () => layoutMode.value === "phone" || layoutMode.value === "sideways",
);

/** Whether the whole table is shown small, but with height to spare for larger print. */
export const onTablet = computed(() => {
  const { width, height } = viewport.value;
  return !tabbed.value && width <= WIDEST_TABLET && width / height < TABLET_RATIO;
});
