import { useEffect, useRef } from "preact/hooks";
import { tablePath } from "../../ui/router";
import { isWaitingFor } from "../client/tables";
import type { LiveTable } from "../live/LiveTable";
import { useTitle } from "../status/loading";
import { alertTurn } from "./alerts";

/** A player who moved this recently, and still has the page in focus, is not alerted. */
const RECENT_MOVE_MS = 5000;

/** Updates the tab's title, and alerts the player when their turn comes. */
export function useTurnAlert(table: LiveTable, title: string): void {
  // A timed pause offers a move to skip it, but does not count as a turn.
  const pausing = table.deadline.value !== null && !table.latest.peek().state.real_time;
  const myTurn = !pausing && isWaitingFor(table.summary.value, table.mySeats.value);
  const before = useRef(myTurn);
  useTitle(myTurn ? `● Your turn · ${title}` : title);
  useEffect(() => {
    const waited = table.online.peek() && performance.now() - table.actedAt > RECENT_MOVE_MS;
    if (myTurn && !before.current && (waited || !document.hasFocus())) {
      alertTurn(title, tablePath(table.id));
    }
    before.current = myTurn;
  }, [myTurn, table, title]);
}
