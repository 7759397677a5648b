/** Where lessons and hints point on this game's page. */

import type { Guide, Target } from "../../contract/guide";
import { routesOf } from "./model/routes";

const has = (selector: string) => document.querySelector(selector) !== null;
const button = (move: string) => `[data-move="${move}"]`;
const spot = (name: string) => `[data-spot="${name}"]`;

const PARTS: Record<string, string> = {
  checklist: ".gc-checklist",
  "guest-bonuses": ".gc-bonuses",
  progress: ".gc-progress",
  reputation: ".gc-reputation",
  voyage: ".you .gc-ship-panel.flying",
};

function withTab(selector: string): Target {
  const tab = document.querySelector(selector)?.closest(".gc-part")?.classList[1];
  return { selector, tab };
}

export const guide: Guide = {
  neverDimmed: [{ selector: ".gc-tray" }],
  named: (name) => withTab(PARTS[name] ?? spot(name)),
  controlFor(move) {
    // Of two routes, the longer begins with a button in the prompt.
    const [route] = routesOf(move).toSorted((a, b) => b.spots.length - a.spots.length);
    const next = route?.spots.map((name) => `${spot(name)}:not(.chosen)`).find(has);
    return withTab(has(button(move)) || !next ? button(move) : next);
  },
};
