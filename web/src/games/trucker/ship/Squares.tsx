/** The squares as things to point at and press. */

import { arrowKeyFocus } from "../../../ui/arrowFocus";
import { pressable } from "../../../ui/pressable";
import { type TipContent, tip } from "../../../ui/tooltip";
import type { PartView } from "../generated/views";
import { useTable } from "../model/table";
import { tileName, tileTip } from "../parts/common";
import type { Grid, Spot } from "./grid";
import { partAt } from "./Ship";

export interface SquareAction {
  label: string;
  /** The quarter turns with which the tile in hand would be placed. */
  turn?: number;
  press(): void;
}

interface Props {
  grid: Grid;
  parts: readonly PartView[];
  seat: number;
  use?(square: string): SquareAction | undefined;
  /** The pointer or the focus has come to a square, or left them all. */
  onAim?(square: string | null): void;
  onDrop?(square: string): void;
  /** A square that has no use was pressed. `help` is its tooltip. */
  onIdle?(square: string, element: Element, help: TipContent): void;
  /** Tab reaches the ship and the arrow keys every tile. While building they aim instead. */
  keyboardBrowsable?: boolean;
  /** A remark for a tile's tooltip. */
  remark?(square: string): string | undefined;
  /** No tooltips, which would cover a preview. */
  quiet?: boolean;
}

function printedOn(grid: Grid, { square, mark }: Spot): string | undefined {
  const link = grid.board.links.find((each) => each.square === square);
  if (link?.open) return "An open link: build on it to join two ships.";
  if (link)
    return `A closed link. It opens if ${mark === "=" ? "both dice show the same number" : `a die shows ${mark}`}.`;
  return grid.usable.has(square) ? undefined : "Orange squares belong to the larger class only.";
}

const toNearbyTile = arrowKeyFocus(".squares [role=button]");

export function Squares(props: Props) {
  const { grid, parts, seat, use, onAim, onDrop, onIdle, remark, quiet, keyboardBrowsable } = props;
  const { catalogue } = useTable();
  function idle(square: string, part: PartView | undefined, help: TipContent) {
    const ask = (event: Event) => onIdle?.(square, event.currentTarget as Element, help);
    if (!keyboardBrowsable) return onIdle && { onClick: ask };
    return (
      part && {
        ...pressable(`${tileName(catalogue, part)} at ${square}`),
        tabindex: part === parts[0] ? 0 : -1,
        onClick: ask,
        onKeyDown: (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && ask(event),
      }
    );
  }
  function target(spot: Spot, wrapped: boolean) {
    const { square, x, y } = spot;
    const part = partAt(parts, square);
    const action = use?.(square);
    const help = part ? tileTip(catalogue, part, seat, remark?.(square)) : printedOn(grid, spot);
    const aim = (event: PointerEvent) => event.pointerType === "mouse" && onAim?.(square);
    const control =
      action &&
      (wrapped
        ? { onClick: action.press }
        : {
            ...pressable(action.label, action.press),
            onFocus: (event: FocusEvent) =>
              (event.target as Element).matches(":focus-visible") && onAim?.(square),
          });
    return (
      <rect
        key={`${x} ${y}`}
        x={x * 100}
        y={y * 100}
        width="100"
        height="100"
        fill="transparent"
        data-square={wrapped ? undefined : square}
        data-turn={action?.turn}
        data-tile={wrapped ? undefined : part && `${part.kind} ${part.sides}`}
        onPointerMove={aim}
        onPointerUp={() => onDrop?.(square)}
        {...tip(!quiet && help)}
        {...(control ?? (wrapped ? undefined : idle(square, part, help)))}
        onKeyDownCapture={keyboardBrowsable ? toNearbyTile : undefined}
      />
    );
  }
  return (
    <g class="squares" onPointerLeave={(event) => event.pointerType === "mouse" && onAim?.(null)}>
      {grid.wrappedSpots.map((spot) => target(spot, true))}
      {grid.spots.map((spot) => target(spot, false))}
    </g>
  );
}
