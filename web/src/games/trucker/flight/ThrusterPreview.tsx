/** Where thrusters would move an attack: each copy's new line, and what it would meet. */

import { Badge } from "../art/glyphs";
import { AQUA, DANGER, DARK, FIT, Line, Transform } from "../art/primitives";
import type { StrikeView } from "../generated/views";
import type { Grid } from "../ship/grid";
import { Tag } from "../ship/marks";
import { moved, pathOf, routeOf } from "./route";

const OUTCOME_LABELS: Record<string, [text: string, colour: string]> = {
  missed: ["Would miss", FIT],
  bounced: ["No harm", FIT],
  pending: ["Would hit", DANGER],
  boarded: ["Would get in", DANGER],
};

interface Props {
  grid: Grid;
  side: number;
  strike: StrikeView;
}

export function ThrusterPreview({ grid, side, strike }: Props) {
  const route = routeOf(grid, side, strike);
  const d = pathOf(route);
  const [text, fill] = OUTCOME_LABELS[strike.outcome] ?? ["", FIT];
  const { x, y } = moved(route.end, side, strike.square ? -4 : 90);
  return (
    <svg
      overflow="visible"
      role="img"
      aria-label={`${text} in ${side % 2 ? "row" : "column"} ${strike.line}`}
    >
      <path d={d} stroke={AQUA} stroke-width="84" opacity=".16" />
      <Line d={d} colour={DARK} width={10} />
      <Line d={d} colour={AQUA} width={5} dash="12 10" />
      <Transform {...route.start} scale={1.7} angle={90 + side * 90}>
        <Badge name="arrow" fill={AQUA} />
      </Transform>
      <Transform x={x} y={y + (side % 2 ? -38 : 26)}>
        <Tag text={text} fill={fill} />
      </Transform>
    </svg>
  );
}
