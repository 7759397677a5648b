/** The ship being built, with the aids, the weak spot and the tile held over it. */

import { givenName } from "../../../ui/seats";
import { Box, CREAM, DANGER, DARK, FIT, GOLD, Label, Put } from "../art/primitives";
import { Tile } from "../art/Tile";
import type { YardView } from "../generated/views";
import { byTouch } from "../model/hooks";
import { aidsOn, useTable } from "../model/table";
import type { Grid, Spot } from "../ship/grid";
import { Layer } from "../ship/Layer";
import { Fits, KeepClear, Ring, Tag, WeakSpot, WeakSpotSign } from "../ship/marks";
import { partAt, Ship } from "../ship/Ship";
import { Manifest, tileInWords } from "../ship/ShipAsText";
import { Squares, type Use } from "../ship/Squares";
import type { Bench } from "./BuildController";

interface Props {
  bench: Bench;
  grid: Grid;
  yard: YardView;
}

function Aids({ bench, grid, yard }: Props) {
  const { parts, loose } = bench.sketch;
  const weak = bench.player?.weak_spot?.squares ?? [];
  const mistaken = aidsOn.value ? (bench.player?.mistakes ?? []) : [];
  function hint(square: string) {
    if (!aidsOn.value || bench.idle || partAt(parts, square)) return null;
    const fits = bench.aidAt(square)?.fits ?? [];
    if (fits.length > 0) return <Fits ifTurned={!fits.includes(bench.turnAt(null))} />;
    if (!yard.keep_clear.includes(square) || !grid.usable.has(square)) return null;
    // A link square has its number in the middle.
    const inCorner = grid.board.links.some((link) => link.square === square);
    return (
      <Put x={inCorner ? 31 : 0} y={inCorner ? -30 : 0}>
        <KeepClear />
      </Put>
    );
  }
  function mark({ square }: Spot) {
    if (!partAt(parts, square)) return null;
    const link = grid.board.links.find((each) => each.square === square);
    const wrong = mistaken.some(
      (each) => each.rule !== "LM-11.10" && each.squares.includes(square),
    );
    return (
      <>
        {wrong ? <Ring kind="mistake" /> : square === loose && <Ring kind="loose" />}
        {link && (
          <Put x={10} y={90}>
            <circle r="16" fill={CREAM} stroke={DARK} stroke-width="3" />
            <Label size={22} fill={DARK}>
              {link.mark}
            </Label>
          </Put>
        )}
      </>
    );
  }
  const vacant = weak.filter((square) => !partAt(parts, square));
  const signpost =
    vacant.find((square) => !hint(square)) ??
    vacant.findLast((square) => yard.keep_clear.includes(square));
  return (
    <>
      {parts.length > 0 && <WeakSpot grid={grid} squares={weak} />}
      <Layer grid={grid} echo draw={({ square }) => hint(square)} />
      <Layer
        grid={grid}
        draw={({ square }) =>
          square === signpost && parts.length > 0 && <WeakSpotSign size={weak.length} />
        }
      />
      <Layer grid={grid} draw={mark} />
    </>
  );
}

function Ghost({ bench, grid }: Omit<Props, "yard">) {
  const landed = bench.landed.value;
  const aimed = grid.find(landed?.square ?? bench.aim.value);
  if (landed && aimed) {
    return (
      <g data-landed={landed.square}>
        <Tile tile={landed} seat={bench.seat} x={aimed.x * 100} y={aimed.y * 100} />
      </g>
    );
  }
  if (!aimed || bench.idle || !grid.usable.has(aimed.square)) return null;
  const tile = !partAt(bench.sketch.parts, aimed.square) && bench.heldAt(aimed.square);
  const problem = tile ? bench.problem : "";
  const premium = bench.aidAt(aimed.square)?.premium;
  const saving = premium !== undefined && premium !== bench.player?.weak_spot?.premium;
  const remark = problem || (saving ? `Premium falls to ${premium}` : "");
  const held = tile ? (
    <Put x={2} y={1} scale={0.96} angle={-2}>
      <Box
        at={[-5, -5, 110, 110, 18]}
        fill={problem ? "#5a1f2a" : "#1d6a60"}
        edge={problem ? DANGER : GOLD}
        width={5}
      />
      <Tile tile={tile} seat={bench.seat} />
    </Put>
  ) : (
    <Box at={[1, 1, 98, 98, 13]} edge={`${CREAM}88`} width={3} />
  );
  const middle = Math.max(130, Math.min(grid.width * 100 - 130, aimed.x * 100 + 50));
  return (
    <>
      <Layer grid={grid} echo draw={({ square }) => square === aimed.square && held} />
      {tile && remark && (
        <Put x={middle} y={aimed.y * 100 - 24}>
          <Tag text={remark} fill={problem ? DANGER : FIT} />
        </Put>
      )}
    </>
  );
}

/** Says aloud what the eye would see: the tile in hand, and the square that is aimed at. */
function Commentary({ bench }: { bench: Bench }) {
  const { catalogue } = useTable();
  const square = bench.aim.value;
  const [held, built] = [bench.heldAt(square), partAt(bench.sketch.parts, square)];
  const vacancy = `Empty. ${held ? bench.problem : ""}`;
  return (
    <div class="sr-only" aria-live="polite">
      <p>{held && `Holding: ${tileInWords(catalogue, held)}`}</p>
      <p>{square && `Aimed at ${square}: ${built ? tileInWords(catalogue, built) : vacancy}`}</p>
    </div>
  );
}

export function Slipway({ bench, grid, yard }: Props) {
  const table = useTable();
  const { parts, held, loose } = bench.sketch;
  const name = table.seat.value === null ? `${givenName(table, bench.seat)}'s ship` : "Your ship";
  function use(square: string): Use | undefined {
    if (bench.idle) return undefined;
    if (square === loose)
      return { label: `Pick up the loose tile at ${square}`, press: () => bench.lift() };
    if (held === null || !grid.usable.has(square) || partAt(parts, square)) return undefined;
    const fits = aidsOn.value && bench.aidAt(square)?.fits.length;
    return {
      label: `Place at ${square}${fits ? ", where it fits" : ""}`,
      press() {
        // A finger cannot hover, so it first sees the tile on a square that may not suit it.
        if (byTouch() && !fits && bench.aim.value !== square) bench.aim.value = square;
        else bench.place(square);
      },
    };
  }
  const turn = (event: MouseEvent) => {
    event.preventDefault();
    if (!byTouch()) bench.rotate();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the Turn button
    <div class="berth" onContextMenu={turn}>
      <Ship
        grid={grid}
        parts={parts}
        seat={bench.seat}
        label={name}
        overlay={<Ghost bench={bench} grid={grid} />}
      >
        <Aids bench={bench} grid={grid} yard={yard} />
        <Squares
          grid={grid}
          parts={parts}
          seat={bench.seat}
          quiet={held !== null}
          use={use}
          onIdle={(square) => bench.explain(`square:${square}`)}
          remark={(square) =>
            aidsOn.value
              ? bench.player?.mistakes.find((each) => each.squares.includes(square))?.message
              : undefined
          }
          onAim={(square) => bench.pointAt(square)}
          onDrop={(square) => bench.dragging && bench.place(square)}
        />
      </Ship>
      <Manifest grid={grid} parts={parts} of={name} />
      <Commentary bench={bench} />
    </div>
  );
}
