import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const COMPACT_BELOW = 900;
const MOST_GROWTH = 1.25;

export interface Size {
  width: number;
  height: number;
}

const measure = (): Size => ({ width: innerWidth, height: innerHeight });
export const viewport = signal(measure());
addEventListener("resize", () => {
  viewport.value = measure();
});

/** The edges of the window that the shell keeps for itself, in pixels. */
export const reservedEdges = signal({ top: 0, right: 0 });
/** The same at the bottom, for a timeline or a hint. */
export const reservedBottom = signal(0);

/** Whether the screen is a phone's, which gets a layout of its own instead of a scaled one. */
export const compact = computed(() => viewport.value.width < COMPACT_BELOW);

/** The largest scale at which the design fits, and its size after taking up the spare room. */
export function fit(design: Size, space: Size): Size & { scale: number } {
  const scale = Math.min(space.width / design.width, space.height / design.height);
  return {
    scale,
    width: Math.min(space.width / scale, design.width * MOST_GROWTH),
    height: Math.min(space.height / scale, design.height * MOST_GROWTH),
  };
}

interface Props extends Size {
  class?: string;
  /** Whether the page lays itself out at the window's own size. A phone's does, unless told. */
  fluid?: boolean;
  children?: ComponentChildren;
}

/** Fills the window by scaling a design of a fixed size, without scrolling. */
export function Stage({ class: extra = "", fluid = compact.value, children, ...design }: Props) {
  const { top, right } = reservedEdges.value;
  const bottom = reservedBottom.value;
  const space = {
    width: viewport.value.width - right,
    height: viewport.value.height - top - bottom,
  };
  const { width, height, scale } = fit(design, space);
  const style = {
    width: `${width}px`,
    height: `${height}px`,
    scale: `${scale}`,
    "--scale": scale,
  };
  return (
    <div
      class="ui-stage-frame"
      style={{
        top: `${top}px`,
        right: `${right}px`,
        bottom: `${bottom}px`,
        "--stage-height": `${space.height}px`,
      }}
    >
      <div class={`ui-stage ${fluid ? "compact" : ""} ${extra}`} style={fluid ? {} : style}>
        {children}
      </div>
    </div>
  );
}
