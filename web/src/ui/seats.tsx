/** Every seat has a shape as well as a colour, so that colour never carries meaning alone. */

import type { Table } from "../contract/game";

const SEAT_STYLES = [
  { colour: "var(--blue)", shape: "M.6 5a4.4 4.4 0 1 0 8.8 0A4.4 4.4 0 1 0 .6 5" },
  { colour: "var(--yellow)", shape: "M5 .2 10 9.2H0z" },
  { colour: "var(--pink)", shape: "m5 0 5 5-5 5-5-5z" },
  { colour: "var(--green)", shape: "M1 1h8v8H1z" },
  { colour: "var(--orange)", shape: "m5 .1 4.3 2.4v5L5 9.9.7 7.5v-5z" },
];
const NEUTRAL = { colour: "var(--neutral)", shape: "M1 3.8h8v2.4H1z" };

const styleOf = (seat: number) => SEAT_STYLES[seat] ?? NEUTRAL;

export const seatColour = (seat: number): string => styleOf(seat).colour;

interface ShapeProps {
  seat: number;
  x?: number;
  y?: number;
  size: number;
  fill?: string;
}

/** For use inside a drawing, centred on `x`, `y`. */
export function SeatShape({ seat, x = 0, y = 0, size, fill }: ShapeProps) {
  const { shape, colour } = styleOf(seat);
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 10})`;
  return <path d={shape} fill={fill ?? colour} stroke="none" transform={place} />;
}

/** For use in text. Without a `size` in pixels it follows the font. */
export function SeatMark({ seat, size }: { seat: number; size?: number }) {
  const side = size ?? "0.9em";
  return (
    <svg class="ui-mark" width={side} height={side} viewBox="-5 -5 10 10" aria-hidden="true">
      <SeatShape seat={seat} size={10} />
    </svg>
  );
}

/** The seat's own name, even if it is this screen's. */
export function givenName(table: Table, seat: number): string {
  const seats = table.seats.value;
  return seats[seat]?.name ?? table.automata.value[seat - seats.length] ?? "Neutral";
}

export function nameOf(table: Table, seat: number): string {
  return seat === table.seat.value ? "You" : givenName(table, seat);
}

export function MarkedName({ seat, name }: { seat: number; name: string }) {
  return (
    <span class="ui-name">
      <SeatMark seat={seat} />
      <bdi>{name}</bdi>
    </span>
  );
}

export function SeatName({ table, seat }: { table: Table; seat: number }) {
  return <MarkedName seat={seat} name={nameOf(table, seat)} />;
}
