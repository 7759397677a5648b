/** The games that have a package in this page. The server may host others, for bots only. */

import type { GamePage } from "./game";
import type { GamePlugin } from "./plugin";

const plugins = new Map<string, GamePlugin>();

export function registerGame(plugin: GamePlugin): void {
  plugins.set(plugin.name, plugin);
}

export const allPlugins = (): GamePlugin[] => [...plugins.values()];

export const pluginOf = (game = ""): GamePlugin | undefined => plugins.get(game);

export async function loadPage(game: string): Promise<GamePage> {
  const plugin = pluginOf(game);
  if (!plugin) throw new Error("This game cannot be shown in a browser.");
  return (await plugin.page()).default;
}
