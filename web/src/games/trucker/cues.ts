/** The sounds of an update, timed to the animations on the ship that is shown. */

import type { Cue, LogLine } from "../../contract/game";
import type { Sound } from "../../contract/sound";
import { motionMs } from "../../ui/motion";
import { SOUNDS } from "../../ui/sounds";
import type { TruckerView } from "./generated/views";
import { type Roll, rollsOf } from "./model/rolls";
import { hasVariant } from "./model/table";
import { TRUCKER_SOUNDS } from "./sounds";

const { dice, hit, bounce, shield, shotDown, breakApart, timeUp } = TRUCKER_SOUNDS;
/** Until the tiles that fall off are seen to drift. */
const DRIFT_MS = 250;
/** The gravest first, since an attack may strike in two places. */
const IMPACTS: [string, Sound][] = [
  ["destroyed", hit],
  ["shot", shotDown],
  ["shielded", shield],
  ["bounced", bounce],
];

function cuesOfRoll({ lines, struck, start, impact, damageTime }: Roll, seat: number): Cue[] {
  const cue = (sound: Sound, after = 0, minor = false) => [
    { sound, at: motionMs(start + after), minor },
  ];
  const ofLine = ({ type, data }: LogLine): Cue[] => {
    switch (type) {
      case "Struck": {
        const found = IMPACTS.find(([name]) => struck?.strikes.some((it) => it.outcome === name));
        return found ? cue(found[1], impact, found[1] === bounce) : [];
      }
      case "PartsLost":
        if (data.cause === "destroyed") return cue(hit, damageTime);
        return data.cause === "fell" ? cue(breakApart, damageTime + DRIFT_MS) : [];
      case "CargoExploded":
        return cue(hit, damageTime);
      case "Loaded":
      case "Earned":
        return cue(SOUNDS.goods, 0, true);
      case "Settled":
        return cue(SOUNDS.count, damageTime);
      default:
        return [];
    }
  };
  return lines.flatMap((line) => {
    if (line.type === "Rolled" || line.type === "LinksOpened") return cue(dice, 0, true);
    if (line.type === "TimeUp") return cue(timeUp);
    if (line.type === "Launched") return cue(SOUNDS.launch);
    return line.seat === seat ? ofLine(line) : [];
  });
}

export function cues(view: TruckerView, newEvents: readonly LogLine[]): Cue[] {
  const seat = view.seat ?? 0;
  const rolls = rollsOf(newEvents, seat, hasVariant(view, "turns"));
  return rolls.flatMap((roll) => cuesOfRoll(roll, seat));
}
