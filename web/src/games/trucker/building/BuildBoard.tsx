/** The ship being built, with the aids, the weak spot and the tile held over it. */

import { givenName } from "../../../ui/seats";
import { Box, CREAM, DANGER, DARK, FIT, GOLD, Label, Transform } from "../art/primitives";
import { Tile } from "../art/Tile";
import type { YardView } from "../generated/views";
import { byTouch } from "../model/hooks";
import { aidsOn, useTable } from "../model/table";
import type { Grid, Spot } from "../ship/grid";
import { Hazards, Reach } from "../ship/Hazards";
import { Layer } from "../ship/Layer";
import { Fits, KeepClear, Ring, Tag, WeakSpot, WeakSpotSign } from "../ship/marks";
import { partAt, Ship } from "../ship/Ship";
import { ShipAsText, tileInWords } from "../ship/ShipAsText";
import { type SquareAction, Squares } from "../ship/Squares";
import type { BuildController } from "./BuildController";

interface Props {
  controller: BuildController;
  grid: Grid;
  building: YardView;
}

function Aids({ controller, grid, building }: Props) {
  const { parts, loose } = controller.state;
  const weak = controller.player?.weak_spot?.squares ?? [];
  const mistaken = aidsOn.value ? (controller.player?.mistakes ?? []) : [];
  function hint(square: string) {
    if (!aidsOn.value || controller.whyIdle || partAt(parts, square)) return null;
    const fits = controller.aidAt(square)?.fits ?? [];
    if (fits.length > 0) return <Fits ifTurned={!fits.includes(controller.turnAt(null))} />;
    if (!building.keep_clear.includes(square) || !grid.usable.has(square)) return null;
    // A link square has its number in the middle.
    const inCorner = grid.board.links.some((link) => link.square === square);
    return (
      <Transform x={inCorner ? 31 : 0} y={inCorner ? -30 : 0}>
        <KeepClear />
      </Transform>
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
          <Transform x={10} y={90}>
            <circle r="16" fill={CREAM} stroke={DARK} stroke-width="3" />
            <Label size={22} fill={DARK}>
              {link.mark}
            </Label>
          </Transform>
        )}
      </>
    );
  }
  const vacant = weak.filter((square) => !partAt(parts, square));
  const labelSquare =
    vacant.find((square) => !hint(square)) ??
    vacant.findLast((square) => building.keep_clear.includes(square));
  return (
    <>
      {parts.length > 0 && <WeakSpot grid={grid} squares={weak} />}
      <Layer grid={grid} wrapped draw={({ square }) => hint(square)} />
      <Layer
        grid={grid}
        draw={({ square }) =>
          square === labelSquare && parts.length > 0 && <WeakSpotSign size={weak.length} />
        }
      />
      <Layer grid={grid} draw={mark} />
    </>
  );
}

function PlacementPreview({ controller, grid }: Omit<Props, "building">) {
  const landed = controller.landed.value;
  const aimed = grid.find(landed?.square ?? controller.aim.value);
  if (landed && aimed) {
    return (
      <g data-landed={landed.square}>
        <Tile tile={landed} seat={controller.seat} x={aimed.x * 100} y={aimed.y * 100} />
      </g>
    );
  }
  if (!aimed || controller.whyIdle || !grid.usable.has(aimed.square)) return null;
  const tile = !partAt(controller.state.parts, aimed.square) && controller.heldAt(aimed.square);
  const problem = tile ? controller.problem : "";
  const premium = controller.aidAt(aimed.square)?.premium;
  const saving = premium !== undefined && premium !== controller.player?.weak_spot?.premium;
  const effect = controller.effectAt(aimed.square);
  const warning = effect?.remark;
  const remark = problem || warning || (saving ? `Premium falls to ${premium}` : "");
  const held = tile ? (
    <Transform x={2} y={1} scale={0.96} angle={-2}>
      <Box
        at={[-5, -5, 110, 110, 18]}
        fill={problem ? "#5a1f2a" : "#1d6a60"}
        edge={problem ? DANGER : GOLD}
        width={5}
      />
      <Tile tile={tile} seat={controller.seat} />
    </Transform>
  ) : (
    <Box at={[1, 1, 98, 98, 13]} edge={`${CREAM}88`} width={3} />
  );
  const middle = Math.max(130, Math.min(grid.width * 100 - 130, aimed.x * 100 + 50));
  return (
    <>
      <Layer
        grid={grid}
        wrapped
        draw={({ square }) => tile && effect?.reach.includes(square) && <Reach kind={tile.kind} />}
      />
      <Layer grid={grid} wrapped draw={({ square }) => square === aimed.square && held} />
      {tile && remark && (
        <Transform x={middle} y={aimed.y * 100 - 24}>
          <Tag text={remark} fill={problem ? DANGER : warning ? GOLD : FIT} />
        </Transform>
      )}
    </>
  );
}

/** Tells a screen reader the tile in hand, and the square that is aimed at. */
function ScreenReaderStatus({ controller }: { controller: BuildController }) {
  const { catalogue } = useTable();
  const square = controller.aim.value;
  const [held, built] = [controller.heldAt(square), partAt(controller.state.parts, square)];
  const remark = controller.problem || controller.effectAt(square)?.remark;
  const vacancy = `Empty. ${(held && remark) || ""}`;
  return (
    <div class="sr-only" aria-live="polite">
      <p>{held && `Holding: ${tileInWords(catalogue, held)}`}</p>
      <p>{square && `Aimed at ${square}: ${built ? tileInWords(catalogue, built) : vacancy}`}</p>
    </div>
  );
}

export function BuildBoard({ controller, grid, building }: Props) {
  const table = useTable();
  const { parts, held, loose } = controller.state;
  const name =
    table.seat.value === null ? `${givenName(table, controller.seat)}'s ship` : "Your ship";
  function use(square: string): SquareAction | undefined {
    if (controller.whyIdle) return undefined;
    if (square === loose)
      return { label: `Pick up the loose tile at ${square}`, press: () => controller.lift() };
    if (held === null || !grid.usable.has(square) || partAt(parts, square)) return undefined;
    const fits = aidsOn.value && controller.aidAt(square)?.fits.length;
    return {
      label: `Place at ${square}${fits ? ", where it fits" : ""}`,
      turn: controller.turnAt(square),
      press() {
        // A finger cannot hover, so it first sees the tile on a square that may not suit it.
        const plain = fits && !controller.effectAt(square)?.remark;
        if (byTouch() && !plain && controller.aim.value !== square) controller.aim.value = square;
        else controller.place(square);
      },
    };
  }
  const turn = (event: MouseEvent) => {
    event.preventDefault();
    if (!byTouch()) controller.rotate();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the Turn button
    <div class="ship-area" onContextMenu={turn}>
      <Ship
        grid={grid}
        parts={parts}
        seat={controller.seat}
        label={name}
        overlay={<PlacementPreview controller={controller} grid={grid} />}
      >
        <Hazards grid={grid} player={controller.player} />
        <Aids controller={controller} grid={grid} building={building} />
        <Squares
          grid={grid}
          parts={parts}
          seat={controller.seat}
          quiet={held !== null}
          use={use}
          onIdle={(square) => controller.explain(`square:${square}`)}
          remark={(square) =>
            aidsOn.value
              ? controller.player?.mistakes.find((each) => each.squares.includes(square))?.message
              : undefined
          }
          onAim={(square) => controller.pointAt(square)}
          onDrop={(square) => controller.dragging && controller.place(square)}
        />
      </Ship>
      <ShipAsText grid={grid} parts={parts} of={name} player={controller.player} />
      <ScreenReaderStatus controller={controller} />
    </div>
  );
}
