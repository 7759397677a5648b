/** The ship at full size, with its marks, and its squares as things to press. */

import { useRef } from "preact/hooks";
import { pressable } from "../../../ui/pressable";
import { Box, DANGER, GOLD, Put } from "../art/primitives";
import { Tile } from "../art/Tile";
import type { BoardView, PartView } from "../generated/views";
import { byTouch } from "../model/hooks";
import { connectorsOf, tileName } from "../parts/common";
import type { Grid, Spot } from "../ship/grid";
import { Layer } from "../ship/Layer";
import { Fits, KeepClear, Ring, Tag, WeakSpot } from "../ship/marks";
import { partAt, Ship } from "../ship/Ship";
import { Heat } from "./HeatMap";
import type { Workshop } from "./LabController";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

interface Props {
  shop: Workshop;
  grid: Grid;
}

/** A file can put a tile outside the outline. It needs a square, to be seen and removed. */
export function withStrays(board: BoardView, parts: readonly PartView[]): BoardView {
  const stray = (mark: string, x: number, y: number) =>
    mark === "." && partAt(parts, `${board.columns[x]},${board.rows[y]}`);
  const grid = board.grid.map((row, y) =>
    [...row].map((mark, x) => (stray(mark, x, y) ? "?" : mark)),
  );
  return { ...board, grid: grid.map((row) => row.join("")) };
}

export const focusBoard = (): void =>
  document.querySelector<SVGElement>('.squares [tabindex="0"]')?.focus();

function Marks({ shop, grid }: Props) {
  const { mistakes, keep_clear, odds } = shop.study.value;
  const pointed = shop.pointed.value?.square;
  const falls = odds.tiles[pointed ?? ""]?.falls ?? [];
  function mark({ square }: Spot) {
    if (partAt(shop.shown.value.parts, square)) {
      const wrong = mistakes.some(({ squares }) => squares.includes(square));
      return (
        <>
          {falls.includes(square) ? <Ring kind="falls" /> : wrong && <Ring kind="mistake" />}
          {(square === shop.chosen.value || square === pointed) && <Ring kind="usable" />}
        </>
      );
    }
    const fits = shop.aidAt(square)?.fits ?? [];
    if (fits.length > 0) return <Fits ifTurned={!fits.includes(shop.turnAt(null))} />;
    const link = grid.board.links.some((each) => each.square === square);
    return keep_clear.includes(square) && !link && <KeepClear />;
  }
  return <Layer grid={grid} draw={mark} />;
}

function Ghost({ shop, grid }: Props) {
  const aimed = grid.find(shop.aim.value);
  const tile = aimed && shop.heldAt(aimed.square);
  if (!aimed || !tile) return null;
  const problem = shop.aidAt(aimed.square)?.problems[shop.turnAt(aimed.square)];
  const middle = Math.max(130, Math.min(grid.width * 100 - 130, aimed.x * 100 + 50));
  return (
    <>
      <Put x={aimed.x * 100 + 2} y={aimed.y * 100 + 1} scale={0.96} angle={-2}>
        <Box at={[-5, -5, 110, 110, 18]} fill="#1a2650" edge={problem ? DANGER : GOLD} width={5} />
        <Tile tile={tile} seat={0} />
      </Put>
      {problem && (
        <Put x={middle} y={aimed.y * 100 - 24}>
          <Tag text={problem} fill={DANGER} />
        </Put>
      )}
    </>
  );
}

/** One stop for the Tab key. The arrows move on from there, and a mouse can drag. */
function Targets({ shop, grid }: Props) {
  const gripped = useRef<PartView | undefined>(undefined);
  const { parts } = shop.shown.value;
  const spots = grid.spots.filter(({ square }) => grid.usable.has(square) || partAt(parts, square));
  const stops = [shop.aim.value, shop.chosen.value, parts[0]?.square, spots[0]?.square];
  const stop = stops.find((square) => spots.some((spot) => spot.square === square));
  function labelOf(square: string): string {
    const part = partAt(parts, square);
    const there = part && `${tileName(shop.catalogue, part)} at ${square}: ${connectorsOf(part)}`;
    if (!shop.held.value) return there ?? `Empty square ${square}`;
    return `Place at ${square}${shop.aidAt(square)?.fits.length ? ", where it fits" : ""}`;
  }
  function walk(event: KeyboardEvent) {
    const side = ARROWS.indexOf(event.key);
    let spot = grid.find((event.target as SVGElement).dataset.square);
    if (side < 0) return;
    event.preventDefault();
    for (let tries = 0; spot && tries < grid.width + grid.height; tries++) {
      spot = grid.next(spot, side);
      const group = event.currentTarget as Element;
      const target = group.querySelector<SVGElement>(`[data-square="${spot?.square}"]`);
      if (target) return target.focus();
    }
  }
  function point(event: PointerEvent, square: string) {
    if (event.pointerType !== "mouse") return;
    shop.aim.value = square;
    if (event.buttons === 1 && gripped.current && gripped.current.square !== square) {
      shop.lift(gripped.current);
      gripped.current = undefined;
    }
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it passes the focus among its buttons
    <g
      class="squares"
      onKeyDown={walk}
      onPointerLeave={() => {
        shop.aim.value = null;
        gripped.current = undefined;
      }}
    >
      {spots.map(({ square, x, y }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: `pressable` gives it its role
        <rect
          key={square}
          x={x * 100}
          y={y * 100}
          width="100"
          height="100"
          fill="transparent"
          data-square={square}
          {...pressable(labelOf(square), () => shop.press(square))}
          tabindex={square === stop ? 0 : -1}
          // A drag ends without a click.
          onClick={(event) => event.detail === 0 && shop.press(square)}
          onPointerUp={(event) => event.button === 0 && shop.press(square)}
          onPointerDown={() => {
            gripped.current = shop.held.value ? undefined : partAt(parts, square);
          }}
          onPointerMove={(event) => point(event, square)}
          onFocus={(event) => {
            if (event.currentTarget.matches(":focus-visible")) shop.aim.value = square;
          }}
        />
      ))}
    </g>
  );
}

export function DrawingBoard({ shop, grid, map }: Props & { map: string }) {
  const { odds, weak_spot } = shop.study.value;
  const { parts } = shop.shown.value;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the Turn button
    <div
      class="berth"
      onContextMenu={(event) => {
        event.preventDefault();
        if (!byTouch()) shop.rotate();
      }}
    >
      <Ship grid={grid} parts={parts} seat={0} label="Your ship">
        {weak_spot && parts.length > 0 && <WeakSpot grid={grid} squares={weak_spot.squares} />}
        {!shop.held.value && <Heat grid={grid} map={map} odds={odds} trials={shop.trials.value} />}
        <Marks shop={shop} grid={grid} />
        <Ghost shop={shop} grid={grid} />
        <Targets shop={shop} grid={grid} />
      </Ship>
    </div>
  );
}
