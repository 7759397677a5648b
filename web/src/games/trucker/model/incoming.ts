import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { motionMs } from "../../../ui/motion";
import { type Volley, volleysOf } from "./rolls";
import { inForce, TableContext, type TruckerTable } from "./table";

export const volleysAt = ({ news, view }: TruckerTable, seat: number): Volley[] =>
  volleysOf(news.peek(), seat, inForce(view.peek(), "turns"));

/** How many of a ship's latest outcomes must stay untold, since the threat is still on its way. */
export function useIncoming(seat: number): number {
  const table = useContext(TableContext);
  const landings = useMemo(
    () =>
      (table ? volleysAt(table, seat) : []).flatMap(({ struck, start, impact }) =>
        struck && motionMs(start + impact) ? [{ after: motionMs(start + impact) }] : [],
      ),
    [table?.news.value, seat],
  );
  const [landed, land] = useState({ after: 0 });
  useEffect(() => {
    const timers = landings.map((landing) => setTimeout(() => land(landing), landing.after));
    return () => timers.forEach(clearTimeout);
  }, [landings]);
  return landings.length - 1 - landings.indexOf(landed);
}
