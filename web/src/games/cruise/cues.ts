/** The sounds of an update. Of a rival's turn only the worker, a goal and a launch are heard. */

import type { Cue, LogLine } from "../../contract/game";
import { motionMs, scaled, TRAVEL_MS } from "../../ui/motion";
import { SOUNDS } from "../../ui/sounds";
import type { CruiseView } from "./generated/views";
import { FIRST_COUNT, TICK_MS } from "./overlays/Liftoff";
import { CRUISE_SOUNDS } from "./sounds";

function countdown(): Cue[] {
  return Array.from({ length: FIRST_COUNT + 1 }, (_, count) => ({
    sound: count < FIRST_COUNT ? SOUNDS.tick : SOUNDS.launch,
    at: scaled(count * TICK_MS),
  }));
}

export function cues(view: CruiseView, newEvents: readonly LogLine[]): Cue[] {
  // The liftoff covers the table, and so all else that the update moves.
  if (newEvents.some(({ type }) => type === "CockpitScored")) return countdown();
  const landing = motionMs(TRAVEL_MS);
  return newEvents.flatMap(({ type, seat }): Cue[] => {
    const mine = seat !== null && seat === view.seat;
    switch (type) {
      case "WorkerPlaced":
        return [{ sound: CRUISE_SOUNDS.worker, at: landing, minor: true }];
      case "SegmentBuilt":
      case "DevelopmentBuilt":
        return mine ? [{ sound: SOUNDS.clamp, at: landing }] : [];
      case "Gained":
      case "ExcursionSold":
        return mine ? [{ sound: SOUNDS.goods, at: landing, minor: true }] : [];
      case "GoalAccomplished":
        return [{ sound: CRUISE_SOUNDS.goal, at: landing }];
      case "MeetingHeld":
        return [{ sound: SOUNDS.count, at: 0 }];
      default:
        return [];
    }
  });
}
