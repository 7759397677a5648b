/** This browser's daily challenges. The first attempt of a day is the one that counts. */

import { stored } from "../../ui/stored";

const MOST_KEPT = 60;

export interface Attempt {
  day: string;
  /** The table. */
  id: string;
  name: string;
  par?: number;
}

const isAttempt = (entry: Partial<Attempt> | null): entry is Attempt =>
  [entry?.day, entry?.id, entry?.name].every((field) => typeof field === "string");

/** The oldest comes first. */
export const attempts = stored("daily", (found) =>
  Array.isArray(found) ? found.filter(isAttempt) : [],
);

export function note(attempt: Attempt): void {
  attempts.value = [...attempts.value, attempt].slice(-MOST_KEPT);
}

export function notePar(day: string, par: number): void {
  attempts.value = attempts.value.map((each) => (each.day === day ? { ...each, par } : each));
}

export const isDaily = (table: string): boolean => attempts.value.some(({ id }) => id === table);
