/** Rachel's turn arrives all at once, so the page cuts it into parts that can be read in order. */

import type { LogLine } from "../../../contract/game";

export interface TurnPart {
  title: string;
  /** The card that she drew for it. */
  card?: number;
  lines: LogLine[];
}

const PART_TITLES: Partial<Record<string, string>> = {
  ShipAdvanced: "Ships",
  GoalAccomplished: "Goal",
  SoloCardDrawn: "No action",
};
const ENDS = ["TurnStarted", "MeetingHeld", "PhaseChanged"];
/** Events left out, because the lines that give her reasons already say the same. */
const OMITTED = ["WorkerPlaced", "LaunchStarted"];
const MEETING_RULE = "GCS-4.2";

function latestTurn(log: readonly LogLine[], seat: number): readonly LogLine[] {
  const start = log.findLastIndex((line) => line.type === "TurnStarted" && line.seat === seat);
  const rest = start < 0 ? [] : log.slice(start + 1);
  const end = rest.findIndex(({ type }) => ENDS.includes(type));
  return end < 0 ? rest : rest.slice(0, end);
}

export function latestTurnParts(log: readonly LogLine[], seat: number): TurnPart[] {
  const parts: TurnPart[] = [];
  for (const line of latestTurn(log, seat)) {
    const title = line.rule === MEETING_RULE ? "Meeting" : PART_TITLES[line.type];
    if (title && line.type === "SoloCardDrawn") {
      parts.push({ title, card: Number(line.data.card), lines: [] });
      continue;
    }
    if (title && title !== parts.at(-1)?.title) parts.push({ title, lines: [] });
    const part = parts.at(-1);
    if (!part || OMITTED.includes(line.type)) continue;
    if (line.type === "SoloActionChosen") part.title = String(line.data.name).replace(/ \(.*/, "");
    part.lines.push(line);
  }
  return parts;
}
