import { SeatName, SeatShape, seatColour } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { CREAM, DARK, GOLD, Label, Line, range, Transform } from "../art/primitives";
import { Planet, Rocket } from "../art/space";
import { Coin } from "../art/tokens";
import { useAnimatedNumber } from "../model/hooks";
import { useTable } from "../model/table";
import { count, WHY_OUT } from "../model/words";
import { Panel } from "../parts/common";
import type { FlightController } from "./FlightController";

const STRAIGHT = 150;
const RADIUS = 78;
const HALF_LAP = STRAIGHT + Math.PI * RADIUS;
const bend = (dy: number) => `a${RADIUS} ${RADIUS} 0 0 1 0 ${dy * RADIUS}`;
const LOOP = `M${-STRAIGHT / 2} ${-RADIUS}h${STRAIGHT}${bend(2)}h${-STRAIGHT}${bend(-2)}`;

/** A point of the loop, which starts at the top left and runs clockwise. */
function along(laps: number, radius = RADIUS) {
  const run = (laps - Math.floor(laps)) * 2 * HALF_LAP;
  const flip = run >= HALF_LAP ? -1 : 1;
  const bent = Math.max(0, (run % HALF_LAP) - STRAIGHT) / RADIUS;
  const x = Math.min(run % HALF_LAP, STRAIGHT) - STRAIGHT / 2 + radius * Math.sin(bent);
  return {
    x: flip * x,
    y: -flip * radius * Math.cos(bent),
    angle: (bent * 180) / Math.PI + (flip < 0 ? 180 : 0),
  };
}

/** Neighbours in the flight order take different lanes, so that neither hides the other. */
function Marker({ seat, position, rank }: { seat: number; position: number; rank: number }) {
  const laps = useAnimatedNumber(position, 900) / useTable().catalogue.track;
  const { x, y } = along(laps, RADIUS - 29);
  const place = along(laps, RADIUS + (rank % 2 ? 7 : -7));
  return (
    <>
      <Transform {...place}>
        <Rocket trim={CREAM} body={seatColour(seat)}>
          <Transform angle={-place.angle}>
            <SeatShape seat={seat} size={9} fill={DARK} />
          </Transform>
        </Rocket>
      </Transform>
      <Label x={x} y={y} size={12} fill={CREAM}>
        {rank}
      </Label>
    </>
  );
}

export function Track({ controller }: { controller: FlightController }) {
  const table = useTable();
  const { players, board, seat: mine } = table.view.value;
  const { track } = table.catalogue;
  const ranked = [...players.entries()].sort(
    ([, a], [, b]) => (a.place ?? players.length + 1) - (b.place ?? players.length + 1),
  );
  const lead = ranked[0]?.[1].position ?? 0;
  const goal = controller.preview?.position;
  return (
    <Panel title="Flight track" note={`${track} days a lap`} class="track">
      <svg viewBox="-172 -96 344 192" aria-hidden="true">
        <Line d={LOOP} colour="#2d3c6b" width={28} />
        <Line d={LOOP} colour="#0d1530" width={25} />
        {range(track).map((space) => (
          <Transform key={space} {...along(space / track)}>
            <path
              d="M-5-6H1L6 0 1 6H-5L-2 0Z"
              fill={space ? (space % 5 ? "#5568ab" : "#b4c2f0") : GOLD}
            />
          </Transform>
        ))}
        <Transform scale={0.8} angle={-16}>
          <Planet paint="glass" ringed />
        </Transform>
        {[...players.entries()].map(
          ([seat, { position, place }]) =>
            position !== null && (
              <Marker key={seat} seat={seat} position={position} rank={place ?? 0} />
            ),
        )}
        {goal !== undefined && (
          <Transform {...along(goal / track)}>
            <circle
              r="13"
              fill="#f2b84b44"
              stroke={GOLD}
              stroke-width="2.5"
              stroke-dasharray="5 3"
            />
          </Transform>
        )}
      </svg>
      <ol class="standings">
        {ranked.map(([seat, { position, place, out }]) => (
          <li key={seat} class={`row ${seat === mine ? "mine" : ""}`}>
            <small>{place ?? "–"}</small>
            <SeatName table={table} seat={seat} />
            <small>
              {out
                ? WHY_OUT[out]
                : place === 1
                  ? "Leader"
                  : `${count(lead - (position ?? 0), "day")} behind`}
            </small>
            <b class="row" {...tip("The bonus for finishing in this place")}>
              <Coin size={14} />
              {board.bonuses[(place ?? 0) - 1] ?? 0}
            </b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
