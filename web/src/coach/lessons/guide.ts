/** Where the things that a lesson names, and the controls for its moves, lie on a game's page. */

import { routesOf } from "../../cruise/touch/routes";

export interface Target {
  selector: string;
  /** The phone's tab that shows it. */
  tab?: string;
}

export interface Guide {
  /** What is never dimmed. */
  always: readonly Target[];
  named(name: string): Target;
  /** The next thing to touch for this move. */
  touching(move: string): Target;
}

const has = (selector: string) => document.querySelector(selector) !== null;
const button = (move: string) => `[data-move="${move}"]`;
const spot = (name: string) => `[data-spot="${name}"]`;

const CRUISE_PARTS: Record<string, string> = {
  checklist: ".gc-checklist",
  "guest-bonuses": ".gc-bonuses",
  progress: ".gc-progress",
  reputation: ".gc-reputation",
  voyage: ".you .gc-berth.flying",
};

function onCruiseTable(selector: string): Target {
  const tab = document.querySelector(selector)?.closest(".gc-part")?.classList[1];
  return { selector, tab };
}

const cruise: Guide = {
  always: [{ selector: ".gc-tray" }],
  named: (name) => onCruiseTable(CRUISE_PARTS[name] ?? spot(name)),
  touching(move) {
    // Of two routes, the longer begins with a button in the prompt.
    const [route] = routesOf(move).toSorted((a, b) => b.spots.length - a.spots.length);
    const next = route?.spots.map((name) => `${spot(name)}:not(.chosen)`).find(has);
    return onCruiseTable(has(button(move)) || !next ? button(move) : next);
  },
};

const TRUCKER_PARTS: Record<string, Target> = {
  card: { selector: "main .card", tab: "Ship" },
  class: { selector: ".notes", tab: "Class" },
  figures: { selector: ".totals", tab: "Ship" },
  hourglass: { selector: ".timer" },
  receipt: { selector: ".receipt" },
  shelf: { selector: ".shelf", tab: "Warehouse" },
  ship: { selector: ".berth .squares", tab: "Ship" },
  track: { selector: ".track", tab: "Race" },
};

const square = (name = ""): Target => ({ selector: `.berth [data-square="${name}"]`, tab: "Ship" });

const trucker: Guide = {
  always: [
    { selector: ".berth" },
    { selector: ".bridge" },
    { selector: ".reading" },
    { selector: ".rebuff" },
  ],
  named: (name) => TRUCKER_PARTS[name] ?? square(name.split(":")[1]),
  touching(move) {
    const [verb = "", first] = move.split(" ");
    const controls: Record<string, Target> = {
      draw: { selector: ".heap", tab: "Warehouse" },
      take: { selector: `.shelf [data-tile="${first}"]`, tab: "Warehouse" },
      fetch: { selector: ".aside .slot:not(.empty)" },
      place: square(first),
      return: { selector: '[aria-keyshortcuts="Q"]' },
      read: { selector: `button.pile:nth-of-type(${first})`, tab: "Cards" },
      close: { selector: ".reading .btn" },
      aside: { selector: '[aria-keyshortcuts="S"]' },
      end: { selector: '[aria-keyshortcuts="E"]' },
      flip: { selector: ".timer .btn" },
      roll: { selector: ".timer .btn" },
      finish: { selector: `button.order:nth-of-type(${first})`, tab: "Finish" },
      fly: { selector: ".bridge .btn.gold" },
      cell: square(first),
    };
    return controls[verb] ?? { selector: button(move) };
  },
};

export const GUIDES: Record<string, Guide> = { cruise, trucker };
