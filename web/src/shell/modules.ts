/** Each game's own code, loaded when it is first needed. */

import type { ComponentType } from "preact";
import type { GamePage, LobbyProps } from "./game";

const PAGES = import.meta.glob<GamePage>("../*/index.tsx", { import: "default" });
const LOBBIES = import.meta.glob<ComponentType<LobbyProps>>("../*/lobby.tsx", {
  import: "default",
});

const pageOf = (game: string) => PAGES[`../${game}/index.tsx`];

export const hasPage = (game: string): boolean => pageOf(game) !== undefined;

export async function loadPage(game: string): Promise<GamePage> {
  const load = pageOf(game);
  if (!load) throw new Error("This page was built without that game. Start Spaceport again.");
  return load();
}

/** The game's own options form, if it has one. */
export async function loadLobby(game: string): Promise<ComponentType<LobbyProps> | null> {
  return (await LOBBIES[`../${game}/lobby.tsx`]?.()) ?? null;
}
