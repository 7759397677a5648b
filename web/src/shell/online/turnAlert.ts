import { useEffect, useRef } from "preact/hooks";
import { tablePath } from "../../ui/router";
import { awaited } from "../client/tables";
import type { LiveTable } from "../live/LiveTable";
import { useTitle } from "../status/loading";
import { callToTurn } from "./alerts";

/** Whoever has moved this recently, and still has the page in front, needs no calling. */
const ATTENTIVE_MS = 5000;

/** Keeps the tab's title, and calls the player when their turn comes. */
export function useTurnCall(table: LiveTable, title: string): void {
  // A pause that ends by itself can be skipped, but asks for nothing.
  const pausing = table.deadline.value !== null && !table.latest.peek().state.real_time;
  const myTurn = !pausing && awaited(table.summary.value, table.mySeats.value);
  const before = useRef(myTurn);
  useTitle(myTurn ? `● Your turn · ${title}` : title);
  useEffect(() => {
    const waited = table.online.peek() && performance.now() - table.actedAt > ATTENTIVE_MS;
    if (myTurn && !before.current && (waited || !document.hasFocus())) {
      callToTurn(title, tablePath(table.id));
    }
    before.current = myTurn;
  }, [myTurn, table, title]);
}
