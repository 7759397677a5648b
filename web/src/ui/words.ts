export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "A", "A and B", "A, B and C". */
export const listed = (names: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(names);

/** With a true minus sign. */
export const signed = (points: number): string => `${points}`.replace("-", "−");

export const BY_RESIGNATION = "It ended by resignation.";

export function winnersText(winners: readonly string[]): string {
  if (winners.length > 1) return `${listed(winners)} share the win`;
  return winners[0] === "You" ? "You win" : `${winners[0] ?? "Nobody"} wins`;
}

const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function ago(ms: number): string {
  const span = SPANS.find(([, length]) => ms >= length);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(ms / span[1]), span[0]);
}

/** "2 d 3 h", "5 h 20 min" or "4:07". */
export function countdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${`${seconds % 60}`.padStart(2, "0")}`;
}
