import { computed } from "@preact/signals";
import { compact, Stage, viewport } from "../../../ui/Stage";
import type { Children } from "../art/primitives";

const DESK = { width: 1440, height: 810 };
const TABLET = { width: 820, height: 1080 };

/** Whether the screen is a tablet's, held upright. */
export const upright = computed(() => {
  const { width, height } = viewport.value;
  return width >= 700 && height > width * 1.15;
});
/** Whether the screen is a phone's. A large one on its side is as wide as a small desk. */
export const onPhone = computed(
  () => !upright.value && (compact.value || viewport.value.height < 480),
);

export function TruckerStage({ class: extra, children }: Children & { class: string }) {
  return (
    <Stage
      {...(upright.value ? TABLET : DESK)}
      fluid={onPhone.value}
      class={`trucker ${upright.value ? "upright" : ""} ${extra}`}
    >
      {children}
    </Stage>
  );
}
