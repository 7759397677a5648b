import type { Attempt } from "./attempts";

export interface DailyWords {
  /** Such as "23 credits". */
  points(score: number): string;
  /** What the line to share calls an attempt's challenge. */
  heading(attempt: Attempt): string;
}

export function againstPar(score: number, par: number): string {
  if (score === par) return "level with par";
  return score > par ? `${score - par} better than par` : `${par - score} short of par`;
}

/** The text reveals nothing of the deal. `number` counts the day's attempts from 1. */
export function shareText(words: DailyWords, attempt: Attempt, score: number, number: number) {
  const { par, mark } = attempt;
  const measured = par === undefined ? "" : `, ${againstPar(score, par)} (${par})`;
  const again = number > 1 ? `, at attempt ${number}` : "";
  const alike = mark ? ` Compare with lines marked ${mark}.` : "";
  return `${words.heading(attempt)}: ${words.points(score)}${measured}${again}.${alike}`;
}
