import { useEffect, useRef } from "preact/hooks";
import { tablePath } from "../../ui/router";
import { chime } from "../../ui/speaker";
import { isWaitingFor } from "../client/tables";
import type { LiveTable } from "../live/LiveTable";
import { looking } from "../live/looking";
import { useTitle } from "../status/loading";
import { closeNotifications, pushOn, refreshBadge } from "./push";

/** A player who moved this recently, and still has the page in focus, is not alerted. */
const RECENT_MOVE_MS = 5000;

/** Updates the tab's title and the badge, and chimes for a turn that no notification tells of. */
export function useTurnAlert(table: LiveTable, title: string): void {
  // A timed pause offers a move to skip it, but does not count as a turn.
  const pausing = table.deadline.value !== null && !table.latest.peek().state.real_time;
  const myTurn = !pausing && isWaitingFor(table.summary.value, table.mySeats.value);
  const before = useRef(myTurn);
  useTitle(myTurn ? `● Your turn · ${title}` : title);
  useEffect(() => {
    const waited = table.online.peek() && performance.now() - table.actedAt > RECENT_MOVE_MS;
    const pushed = table.online.peek() && pushOn.peek() && !looking.peek();
    if (myTurn && !before.current && !pushed && (waited || !document.hasFocus())) chime();
    before.current = myTurn;
    if (table.online.peek()) refreshBadge();
  }, [myTurn, table]);
  const seen = looking.value;
  useEffect(() => {
    if (seen) void closeNotifications(tablePath(table.id));
  }, [seen, table]);
}
