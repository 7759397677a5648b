/** The puzzles that the player has solved. A list, since two devices' lists are joined by item. */

import type { PuzzleInfo, ThemeInfo } from "../../generated/puzzles";
import { stored } from "../../ui/stored";

const solved = stored("puzzles", (found): string[] =>
  Array.isArray(found) ? found.filter((each) => typeof each === "string") : [],
);

export const GRADES = ["Easy", "Medium", "Hard"];

export const isSolved = (game: string, id: string): boolean =>
  solved.value.includes(`${game} ${id}`);

export function markSolved(game: string, id: string): void {
  if (!isSolved(game, id)) solved.value = [...solved.peek(), `${game} ${id}`];
}

/** The theme's first unsolved puzzle after that one, going round to its beginning. */
export function nextIn({ game, puzzles }: ThemeInfo, after?: PuzzleInfo): PuzzleInfo | undefined {
  const at = after ? puzzles.indexOf(after) : -1;
  const round = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(0, at))];
  return round.find(({ id }) => !isSolved(game, id));
}

export const puzzlePath = (game: string, { id }: PuzzleInfo): string => `/puzzles/${game}/${id}`;
