import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { motionMs } from "../../../ui/motion";
import { type Roll, rollsOf } from "./rolls";
import { hasVariant, TableContext, type TruckerTable } from "./table";

export const rollsAt = ({ newEvents, view }: TruckerTable, seat: number): Roll[] =>
  rollsOf(newEvents.peek(), seat, hasVariant(view.peek(), "turns"));

/** How many of a ship's latest outcomes to hide, because their threats are still being animated. */
export function useIncoming(seat: number): number {
  const table = useContext(TableContext);
  const landings = useMemo(
    () =>
      (table ? rollsAt(table, seat) : []).flatMap(({ struck, start, impact }) =>
        struck && motionMs(start + impact) ? [{ after: motionMs(start + impact) }] : [],
      ),
    [table?.newEvents.value, seat],
  );
  const [landed, land] = useState({ after: 0 });
  useEffect(() => {
    const timers = landings.map((landing) => setTimeout(() => land(landing), landing.after));
    return () => timers.forEach(clearTimeout);
  }, [landings]);
  return landings.length - 1 - landings.indexOf(landed);
}
