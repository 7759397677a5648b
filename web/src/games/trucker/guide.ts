/** Where lessons and hints point on this game's page. */

import type { Guide, Target } from "../../contract/guide";

const has = (selector: string) => document.querySelector(selector) !== null;
const button = (move: string) => `[data-move="${move}"]`;

const PARTS: Record<string, Target> = {
  card: { selector: "main .card", tab: "Ship" },
  class: { selector: ".notes", tab: "Class" },
  figures: { selector: ".totals", tab: "Ship" },
  hourglass: { selector: ".timer" },
  receipt: { selector: ".receipt" },
  shelf: { selector: ".shelf", tab: "Warehouse" },
  ship: { selector: ".ship-area .squares", tab: "Ship" },
  track: { selector: ".track", tab: "Race" },
};

const square = (name = ""): Target => ({
  selector: `.ship-area [data-square="${name}"]`,
  tab: "Ship",
});

/** The Turn button comes first, if the tile in hand would lie another way. */
function placing(name?: string, turn?: string): Target {
  const amiss = has(`${square(name).selector}[data-turn]:not([data-turn="${turn}"])`);
  return amiss ? { selector: '[aria-keyshortcuts="R"]' } : square(name);
}

export const guide: Guide = {
  neverDimmed: [
    { selector: ".ship-area" },
    { selector: ".flight-prompt" },
    { selector: ".open-pile" },
    { selector: ".refusal-notice" },
  ],
  named: (name) => PARTS[name] ?? square(name.split(":")[1]),
  controlFor(move) {
    const [verb = "", first, second] = move.split(" ");
    const controls: Record<string, Target> = {
      draw: { selector: ".heap", tab: "Warehouse" },
      take: { selector: `.shelf [data-tile="${first}"]`, tab: "Warehouse" },
      fetch: { selector: ".aside .slot:not(.empty)", tab: "Warehouse" },
      place: placing(first, second),
      return: { selector: '[aria-keyshortcuts="Q"]' },
      read: { selector: `button.pile:nth-of-type(${first})`, tab: "Cards" },
      close: { selector: ".open-pile .btn" },
      aside: { selector: '[aria-keyshortcuts="S"]' },
      end: { selector: '[aria-keyshortcuts="E"]' },
      flip: { selector: ".timer .btn" },
      roll: { selector: ".timer .btn" },
      finish: { selector: `button.order:nth-of-type(${first})`, tab: "Finish" },
      fly: { selector: ".flight-prompt .btn.gold" },
      give: { selector: has(".leaving") ? ".leaving .choice" : ".flight-prompt .controls .btn" },
      cell: square(first),
      dismiss: has(button(move)) ? { selector: button(move) } : square(first),
    };
    return controls[verb] ?? { selector: button(move) };
  },
};
