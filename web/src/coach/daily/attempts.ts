/** The player's daily challenges of one game. The first attempt of a day is the one that counts. */

import type { DailyPar, DailyTable } from "../../generated/dailies";
import { request } from "../../shell/client/api";
import { makeTable } from "../../shell/client/tables";
import { speed } from "../../ui/motion";
import { stored } from "../../ui/stored";
import { toast } from "../../ui/toast";

const MOST_KEPT = 60;

export interface Attempt {
  day: string;
  /** The table. */
  id: string;
  /** What the game calls that day's challenge. */
  name: string;
  par?: number;
  /** Names the deal and the par. Earlier releases had none. */
  mark?: string;
}

const isAttempt = (entry: Partial<Attempt> | null): entry is Attempt =>
  [entry?.day, entry?.id, entry?.name].every((field) => typeof field === "string");

/** Makes a table for the challenge of the day that is meant, or of the next if that has come. */
export async function dailyTable(route: string, meant: string): Promise<DailyTable> {
  const made = await request<DailyTable>(route, { speed: speed.value, briefings: true });
  if (made.day !== meant) toast("Midnight has passed, so this is the new day's challenge.");
  return made;
}

/** `route` makes the tables, and the attempts are stored under the same name. */
export function attemptsAt(route: string, todaysName: () => Promise<string>) {
  /** The oldest comes first. */
  const all = stored(route, (found) => (Array.isArray(found) ? found.filter(isAttempt) : []));
  return {
    all,
    /** Makes a table for today's challenge and goes to it, or says why not. */
    start: (meant: Pick<Attempt, "day" | "name">): Promise<void> =>
      makeTable(async () => {
        const { day, table } = await dailyTable(route, meant.day);
        const name = day === meant.day ? meant.name : await todaysName();
        all.value = [...all.value, { day, id: table.id, name }].slice(-MOST_KEPT);
        return table;
      }),
    /** An attempt keeps the par that it was first measured against. */
    savePar({ day, score: par, mark }: DailyPar): void {
      all.value = all.value.map((each) =>
        each.day === day && each.par === undefined ? { ...each, par, mark } : each,
      );
    },
  };
}

export type Attempts = ReturnType<typeof attemptsAt>;
