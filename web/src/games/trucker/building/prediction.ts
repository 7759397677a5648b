/** How a builder's own move will look, so that it can be drawn before the server confirms it. */

import type { BuilderView, PartView, TileView } from "../generated/views";
import { turned } from "../ship/grid";

/** In hand, but still face down. */
export const HIDDEN = -1;

export interface Sketch extends BuilderView {
  parts: readonly PartView[];
  /** Face-up tiles reached for. */
  taken: readonly number[];
}

/** The loose tile becomes fixed, which frees any place kept for it. */
function pickUp(sketch: Sketch, held: number | null): Sketch {
  const aside = sketch.aside.map((place) => (place?.out ? null : place));
  return { ...sketch, held, aside, loose: null, turn: 0 };
}

function lift(sketch: Sketch, tiles: readonly TileView[]): Sketch {
  const part = sketch.parts.find(({ square }) => square === sketch.loose);
  const alike = tiles.findIndex(
    (tile) => tile.kind === part?.kind && turned(tile, sketch.turn).sides === part.sides,
  );
  const held = sketch.aside.find((place) => place?.out)?.tile ?? alike;
  return { ...sketch, held, loose: null, parts: sketch.parts.filter((each) => each !== part) };
}

function setAside(sketch: Sketch): Sketch {
  const own = sketch.aside.findIndex((place) => place?.out);
  const place = own < 0 ? sketch.aside.indexOf(null) : own;
  if (place < 0 || sketch.held === null) return sketch;
  return {
    ...sketch,
    held: null,
    aside: sketch.aside.with(place, { tile: sketch.held, out: false }),
  };
}

export function after(sketch: Sketch, move: string, tiles: readonly TileView[]): Sketch {
  const [verb, first = "", second] = move.split(" ");
  const number = Number(first);
  switch (verb) {
    case "draw":
      return pickUp(sketch, HIDDEN);
    case "take":
      return { ...pickUp(sketch, number), taken: [...sketch.taken, number] };
    case "fetch": {
      const tile = sketch.aside[number - 1]?.tile;
      if (tile === undefined) return sketch;
      const next = pickUp(sketch, tile);
      return { ...next, aside: next.aside.with(number - 1, { tile, out: true }) };
    }
    case "place": {
      const [tile, turn] = [tiles[sketch.held ?? HIDDEN], Number(second)];
      if (!tile) return sketch;
      const parts = [...sketch.parts, { ...turned(tile, turn), square: first }];
      return { ...sketch, held: null, loose: first, turn, parts };
    }
    case "lift":
      return lift(sketch, tiles);
    case "return":
      return { ...sketch, held: null };
    case "aside":
      return setAside(sketch);
    default:
      return sketch;
  }
}
