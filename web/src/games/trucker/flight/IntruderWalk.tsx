/** Intruders on their way through the ship, each with its trail and its end. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { motionMs } from "../../../ui/motion";
import { Intruder } from "../art/intruders";
import { DANGER, DARK, FIT, GOLD, Line, Transform } from "../art/primitives";
import type { WalkView } from "../generated/views";
import { walkMs } from "../model/rolls";
import { useTable } from "../model/table";
import type { Grid, Point } from "../ship/grid";
import { Tag } from "../ship/marks";
import { middleOf, trailOf } from "./route";

/** The two of a double intruder keep apart, in lanes and in colour. */
const HANDS = {
  left: { lane: -13, colour: "#ff62d2", label: -44 },
  right: { lane: 13, colour: "#ffe27a", label: 46 },
};

function ending({ end, killed }: WalkView): { text: string; fill: string } {
  const killedText = killed ? `, ${killed} killed` : "";
  if (end === "pending") return { text: `Intruder${killedText}`, fill: GOLD };
  if (end === "exploded") return { text: "Blown up", fill: DANGER };
  return {
    text: `${end === "left" ? "Gone" : "Defeated"}${killedText}`,
    fill: killed ? DANGER : FIT,
  };
}

interface Props {
  grid: Grid;
  kind: string;
  walk: WalkView;
  /** When it gets in, in milliseconds at normal speed. */
  impact: number;
}

export function IntruderWalk({ grid, kind, walk, impact }: Props) {
  const { lane, colour, label } = HANDS[walk.hand === "left" ? "left" : "right"];
  const spots = walk.path.flatMap((square) => grid.find(square) ?? []);
  const table = useTable();
  const body = useRef<SVGGElement>(null);
  const walked = useRef(0);
  const [arrival] = useState(() => motionMs(impact + walkMs(spots.length)));
  useLayoutEffect(() => {
    const from = Math.max(0, walked.current - 1);
    const places = trailOf(spots.slice(from)).flat();
    const frame = ({ x, y }: Point) => ({ translate: `${x}px ${y}px`, opacity: 1 });
    const frames = places.map(frame);
    const animation = body.current?.animate([{ ...frames[0], opacity: from ? 1 : 0 }, ...frames], {
      delay: walked.current ? 0 : motionMs(impact),
      duration: motionMs(walkMs(spots.length - from)),
      fill: "both",
    });
    walked.current = spots.length;
    // The next roll must not cut the walk short.
    if (walk.end !== "pending") table.delayUpdates(impact + walkMs(spots.length - from));
    return () => animation?.cancel();
  }, [spots.length]);
  const last = spots.at(-1);
  if (!last) return null;
  const d = trailOf(spots)
    .map((leg) => `M${leg.map(({ x, y }) => `${x} ${y}`).join("L")}`)
    .join("");
  const end = middleOf(last);
  return (
    <svg
      overflow="visible"
      role="img"
      aria-label={`A ${kind} through ${walk.path.join(" and ")}: ${ending(walk).text}`}
    >
      <Transform x={lane} y={lane}>
        <g class="outcome-label" style={{ "--delay": `${motionMs(impact)}ms` }}>
          <Line d={d} colour={DARK} width={13} opacity={0.8} />
          <Line d={d} colour={colour} width={8} dash="1 13" />
        </g>
        <g ref={body}>
          <g class={walk.end === "pending" ? "" : "spent"} style={{ "--delay": `${arrival}ms` }}>
            <circle r="31" fill={DARK} stroke={colour} stroke-width="4" />
            <Intruder kind={kind} />
          </g>
        </g>
      </Transform>
      <g class="outcome-label" style={{ "--delay": `${arrival}ms` }}>
        <Transform x={end.x} y={end.y + lane + label}>
          <Tag {...ending(walk)} />
        </Transform>
      </g>
    </svg>
  );
}
