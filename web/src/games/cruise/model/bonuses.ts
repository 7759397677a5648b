/** A position keeps one sum for bonuses and penalties. The log says what it is made of. */

import type { LogLine } from "../../../contract/game";
import type { BonusLine, GoodsView, ScoreLine } from "../generated/views";

const SIGNS: Partial<Record<string, number>> = { Gained: 1, Paid: -1 };

const vpIn = ({ type, data }: LogLine): number =>
  (SIGNS[type] ?? 0) * ((data.goods as GoodsView | undefined)?.vp ?? 0);

function partsOf(sum: ScoreLine, kinds: readonly BonusLine[], log: readonly LogLine[]) {
  const parts = kinds.map(({ label, rule, logged_as }) => {
    const lines = log.filter((line) => logged_as.includes(line.rule));
    const points = sum.points.map((_, seat) =>
      lines.reduce((total, line) => total + (line.seat === seat ? vpIn(line) : 0), 0),
    );
    return { ...sum, id: label, label, rule, points };
  });
  // Something is left only if the log does not go back to the start.
  const rest = sum.points.map((all, seat) =>
    parts.reduce((left, { points }) => left - (points[seat] ?? 0), all),
  );
  const other = { ...sum, label: "Earlier bonuses and penalties", points: rest };
  return [...parts, other].filter(({ points }) => points.some(Boolean));
}

export const withBonusesSplit = (
  rows: readonly ScoreLine[],
  kinds: readonly BonusLine[],
  log: readonly LogLine[],
): ScoreLine[] => rows.flatMap((row) => (row.id === "bonuses" ? partsOf(row, kinds, log) : [row]));
