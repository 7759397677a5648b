import { useMemo, useRef } from "preact/hooks";
import { signed } from "../../../ui/words";
import { DANGER, FIT, Transform } from "../art/primitives";
import type { PartView } from "../generated/views";
import type { Grid, Spot } from "../ship/grid";
import { Layer } from "../ship/Layer";
import { Tag } from "../ship/marks";
import { partAt } from "../ship/Ship";

const loadOf = ({ humans = 0, alien, sleepers = 0, cells = 0, goods = [] }: PartView): number =>
  humans + (alien ? 1 : 0) + sleepers + cells + goods.length;

/** A number that rises from each tile whose crew, cells or goods have just changed. */
export function LoadChanges({ grid, parts }: { grid: Grid; parts: readonly PartView[] }) {
  const before = useRef(parts);
  const loads = JSON.stringify(parts);
  return useMemo(() => {
    const earlier = before.current;
    before.current = parts;
    function change({ square }: Spot) {
      const [was, now] = [partAt(earlier, square), partAt(parts, square)];
      const by = was && now ? loadOf(now) - loadOf(was) : 0;
      return (
        by !== 0 && (
          <g class="rising">
            <Transform x={50} y={40}>
              <Tag text={by > 0 ? `+${by}` : signed(by)} fill={by > 0 ? FIT : DANGER} size={28} />
            </Transform>
          </g>
        )
      );
    }
    return (
      <g key={loads} class="effects">
        <Layer grid={grid} draw={change} />
      </g>
    );
  }, [loads]);
}
