/** How far the player has come in each lesson. */

import { onDisplaced, stored } from "../../ui/stored";

export interface Place {
  step: number;
  moves: string[];
}

interface Progress extends Place {
  /** Whether the last step has ever been reached. */
  finished: boolean;
}

export const BEGINNING: Place = { step: 0, moves: [] };

const isProgress = (found: Partial<Progress> | null): boolean =>
  typeof found?.step === "number" && Array.isArray(found.moves);

const all = stored<Record<string, Progress>>("lessons", (found) =>
  Object.fromEntries(Object.entries(found ?? {}).filter(([, each]) => isProgress(each))),
);

export const progressIn = (lesson: string): Progress =>
  all.value[lesson] ?? { ...BEGINNING, finished: false };

export const hasBegunLessons = (): boolean => Object.keys(all.value).length > 0;

export function saveProgress(lesson: string, { step, moves }: Place, last = false): void {
  const finished = last || progressIn(lesson).finished;
  all.value = { ...all.peek(), [lesson]: { step, moves, finished } };
}

onDisplaced("lessons", (found) => {
  for (const [lesson, progress] of Object.entries(found ?? {}))
    if (progress?.finished === true) saveProgress(lesson, progressIn(lesson), true);
});
