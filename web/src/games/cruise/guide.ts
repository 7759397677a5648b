/** Where lessons and hints point on this game's page. */

import type { Guide, Target } from "../../contract/guide";
import { routesOf } from "./model/routes";

const has = (selector: string) => document.querySelector(selector) !== null;
const button = (move: string) => `[data-move="${move}"]`;
const spot = (name: string) => `[data-spot="${name}"]`;

const PARTS: Record<string, string> = {
  agendas: ".gc-agendas",
  checklist: ".gc-checklist",
  "guest-bonuses": ".gc-bonuses",
  progress: ".gc-progress",
  rachel: ".gc-rachel",
  recap: ".gc-recap",
  reputation: ".gc-reputation",
  tower: ".you .gc-tower",
  voyage: ".you .gc-ship-panel.flying",
};

function withTab(selector: string): Target {
  const tab = document.querySelector(selector)?.closest(".gc-part")?.classList[1];
  return { selector, tab };
}

/** A route may touch one spot several times, as for 2 food. */
function nextTouch(spots: readonly string[]): string | undefined {
  const next = spots.find((name, at) => {
    const element = document.querySelector<HTMLElement>(spot(name));
    const earlier = spots.slice(0, at).filter((each) => each === name).length;
    return element && Number(element.dataset.touches ?? 0) <= earlier;
  });
  return next && spot(next);
}

export const guide: Guide = {
  neverDimmed: [{ selector: ".gc-tray" }],
  named: (name) => withTab(PARTS[name] ?? spot(name)),
  controlFor(move) {
    // Of two routes, the longer begins with a button in the prompt.
    const [route] = routesOf(move).toSorted((a, b) => b.spots.length - a.spots.length);
    const next = route && nextTouch(route.spots);
    return withTab(has(button(move)) || !next ? button(move) : next);
  },
};
