/** Which seat's view a screen shows, when several people share it. */

import type { QuickChoice } from "../../contract/game";
import type { SeatState } from "../../generated/server";

export type Turn =
  | { kind: "play"; seat: number | null }
  | { kind: "hand-over"; seat: number }
  | { kind: "quick-choice"; seat: number; quickChoice: QuickChoice };

export type HeldSeat = SeatState & { seat: number };

export const heldSeats = (views: readonly SeatState[]): HeldSeat[] =>
  views.filter((each): each is HeldSeat => each.seat !== null);

/** `holder` is whoever last took the screen. They keep it until someone else has to decide. */
export function whoseTurn(
  held: readonly HeldSeat[],
  holder: number | null,
  quickChoiceOf: (state: HeldSeat) => QuickChoice | null,
): Turn {
  if (held.length <= 1) return { kind: "play", seat: held[0]?.seat ?? null };
  const asked = held.filter((each) => each.moves.length > 0);
  const [next] = asked;
  if (!next || asked.some((each) => each.seat === holder)) return { kind: "play", seat: holder };
  const quickChoice = quickChoiceOf(next);
  return quickChoice
    ? { kind: "quick-choice", seat: next.seat, quickChoice }
    : { kind: "hand-over", seat: next.seat };
}
