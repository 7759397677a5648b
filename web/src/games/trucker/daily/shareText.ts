import { count } from "../model/words";
import type { Attempt } from "./attempts";

export function againstPar(credits: number, par: number): string {
  if (credits === par) return "level with par";
  return `${Math.abs(credits - par)} ${credits > par ? "better than" : "short of"} par`;
}

/** The text reveals nothing of the flight. `number` counts the day's attempts from 1. */
export function shareText(
  { day, name, par, mark }: Attempt,
  credits: number,
  number: number,
): string {
  const measured = par === undefined ? "" : `, ${againstPar(credits, par)} (${par})`;
  const again = number > 1 ? `, at attempt ${number}` : "";
  const alike = mark ? ` Compare with lines marked ${mark}.` : "";
  return `Spaceport daily ${day}, Class ${name}: ${count(credits, "credit")}${measured}${again}.${alike}`;
}
