/** Where each moment lies along the timeline and the plots. */

import type { Chapter } from "../../generated/replay";

export interface Axis {
  /** From 0 to 1. */
  placeOf(moment: number): number;
  momentAt(place: number): number;
}

function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const after = from.findIndex((each) => each > value);
  if (after <= 0) return to.at(after) ?? 0;
  const [a = 0, b = 1] = from.slice(after - 1);
  const [c = 0, d = 0] = to.slice(after - 1);
  return c + ((value - a) / (b - a)) * (d - c);
}

/**
 * A chapter's width is the square root of its moves, so that long chapters do not crowd out the
 * rest.
 */
export function axisOf(chapters: readonly Pick<Chapter, "at">[], last: number): Axis {
  const moments = [...new Set([0, ...chapters.map(({ at }) => at), last])];
  let length = 0;
  const ends = moments.map((at, index) => {
    length += Math.sqrt(at - (moments[index - 1] ?? 0));
    return length;
  });
  const places = ends.map((end) => end / (length || 1));
  return {
    placeOf: (moment) => interpolate(moments, places, moment),
    momentAt: (place) => Math.round(interpolate(places, moments, place)),
  };
}

/** Pointer handlers that follow a press or a drag across an element, from 0 to 1. */
export function scrubbing(onPlace: (place: number) => void) {
  const follow = ({ currentTarget, clientX, pointerId }: PointerEvent) => {
    const element = currentTarget as Element;
    const { x, width } = element.getBoundingClientRect();
    if (element.hasPointerCapture(pointerId)) onPlace((clientX - x) / width);
  };
  return {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      follow(event);
    },
    onPointerMove: follow,
  };
}
