/** Turns an event's text, in which `{0}` stands for seat 0, into words for one reader. */

export interface Mention {
  seat: number;
  name: string;
}

const MENTION = /\{(\d)\}(['’]s\b| was\b| has\b| is\b)?/g;
const SECOND_PERSON: Record<string, string> = { " was": " were", " has": " have", " is": " are" };

export function sentenceParts(
  text: string,
  reader: number | null,
  nameOf: (seat: number) => string,
): (string | Mention)[] {
  const parts: (string | Mention)[] = [];
  let done = 0;
  for (const match of text.matchAll(MENTION)) {
    const seat = Number(match[1]);
    const ending = match[2] ?? "";
    parts.push(text.slice(done, match.index));
    done = match.index + match[0].length;
    if (seat !== reader) {
      parts.push({ seat, name: nameOf(seat) }, ending);
      continue;
    }
    const opens = /(^|[.!?]\s+)$/.test(text.slice(0, match.index));
    const verb = SECOND_PERSON[ending];
    const name = (opens ? "You" : "you") + (ending && !verb ? "r" : "");
    parts.push({ seat, name }, verb ?? "");
  }
  return [...parts, text.slice(done)].filter((part) => part !== "");
}
