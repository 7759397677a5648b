import type { ComponentChildren } from "preact";
import type { Table } from "../contract/game";
import { RuleLink } from "./RuleLink";
import { SeatMark } from "./seats";
import { signed } from "./words";
import "./score.css";

export interface ScoreRow {
  label: string;
  icon?: ComponentChildren;
  rule?: string;
  /** One number per player. */
  points: readonly number[];
}

export const totalOf = (rows: readonly ScoreRow[], seat: number) =>
  rows.reduce((sum, row) => sum + (row.points[seat] ?? 0), 0);

interface Props {
  rows: readonly ScoreRow[];
  /** The seats, in the order of their columns. */
  players: readonly number[];
  name: (seat: number) => string;
  rules: Pick<Table, "openRules">;
  counted?: number;
}

/** Points by category. Only the first `counted` rows show their numbers. */
export function PointsTable({ rows, players, name, rules, counted = rows.length }: Props) {
  return (
    <table class="ui-scores">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">Category</span>
          </th>
          {players.map((seat) => (
            <th key={seat} scope="col">
              <SeatMark seat={seat} /> <bdi>{name(seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, icon, rule, points }, index) => (
          <tr key={label} class={index < counted ? "counted" : ""}>
            <th scope="row">
              {icon} {label} {rule && <RuleLink table={rules} rule={rule} />}
            </th>
            {players.map((seat) => (
              <td key={seat} class={(points[seat] ?? 0) < 0 ? "loss" : points[seat] ? "" : "none"}>
                {index < counted && signed(points[seat] ?? 0)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {players.map((seat) => (
            <td key={seat}>{signed(totalOf(rows.slice(0, counted), seat))}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
