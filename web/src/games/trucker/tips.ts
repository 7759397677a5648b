/** What is explained once in a player's first games. What passes soonest comes first. */

import type { Moment, Tip } from "../../contract/tip";
import type { TruckerCatalogue, TruckerView } from "./generated/views";
import { hasVariant } from "./model/table";

type Now = Moment<TruckerView, TruckerCatalogue>;

/**
 * From the start of building until the ship has this many tiles. A tip that began to matter only
 * later would open its bar, and move the ship, in the middle of the race. What had no room then
 * comes between finishing and the first card.
 */
const building =
  (tiles = Number.POSITIVE_INFINITY) =>
  ({ view, seat }: Now) => {
    const player = view.players[seat];
    if (player?.order) return !view.flight?.turned.length;
    return Boolean(view.yard && player && player.parts.length < tiles);
  };

const timed = ({ view }: Now) => !hasVariant(view, "turns") && !hasVariant(view, "learning");

/** Nobody leaves the learning flight. */
const mayLeave = ({ view }: Now) => !hasVariant(view, "learning");

const card =
  (kind: string) =>
  ({ view, catalogue }: Now) =>
    catalogue.cards[view.flight?.turned.at(-1) ?? -1]?.kind === kind;

const befell =
  (type: string, field: string, value: string) =>
  ({ newEvents, seat }: Now) =>
    newEvents.some(
      (line) => line.type === type && line.seat === seat && line.data[field] === value,
    );

/** By half a lap, while there is still time to act. */
function farBehind({ view, catalogue, seat }: Now): boolean {
  const own = view.players[seat]?.position ?? Number.POSITIVE_INFINITY;
  return view.players.some(({ position }) => (position ?? own) - own > catalogue.track / 2);
}

export const tips: Tip<TruckerView, TruckerCatalogue>[] = [
  {
    id: "turning",
    rule: "GT-3.7",
    matters: building(3),
    text: "You may turn a tile before you place it, which decides its joints and where a cannon or a shield faces.",
  },
  {
    id: "setting-aside",
    rule: "GT-3.11",
    matters: (moment) => building(6)(moment) && !hasVariant(moment.view, "learning"),
    text: "You may set up to two tiles aside for later, but each one that you never build counts as lost.",
  },
  {
    id: "hourglass",
    rule: "GT-6.4",
    matters: (moment) => building(9)(moment) && timed(moment),
    text: "Once the hourglass has run out it may be flipped, but only a finished player can start its last run.",
  },
  {
    id: "looks",
    rule: "GT-22.5",
    matters: building(12),
    text: "Of the ships that finish the flight, the one with the fewest exposed connectors wins a prize for its looks.",
  },
  {
    id: "extra-time",
    rule: "LM-8.3",
    matters: (moment) =>
      building()(moment) && timed(moment) && moment.view.board.geometry === "torus",
    text: "In Class IIIC building goes on after the Start run, until a finished player flips for extra time and that runs out.",
  },
  {
    id: "doubles",
    rule: "LM-11.8",
    matters: (moment) => building()(moment) && moment.view.board.links.length > 0,
    text: "In Class IVC each die opens the link squares with its number, and a double also opens those with the doubles mark.",
  },
  {
    id: "breaking-apart",
    rule: "GT-12.3",
    matters: (moment) =>
      moment.view.decision?.kind === "piece" || befell("PartsLost", "cause", "fell")(moment),
    text: "When a ship breaks apart you fly on with one piece, and all the rest falls off and counts as lost.",
  },
  {
    id: "no-humans",
    rule: "GT-21.2",
    matters: (moment) =>
      (moment.view.decision?.kind === "lose-crew" && mayLeave(moment)) ||
      befell("LeftFlight", "reason", "no-humans")(moment),
    text: "A ship that loses its last human is out of the flight, since aliens cannot fly it.",
  },
  {
    id: "open-space",
    rule: "GT-14.1",
    matters: card("open-space"),
    text: "In Open Space you move ahead by as many days as your engine strength.",
  },
  {
    id: "no-engines",
    rule: "GT-14.2",
    matters: (moment) => card("open-space")(moment) && mayLeave(moment),
    text: "A ship whose engine strength is 0 in Open Space is out of the flight.",
  },
  {
    id: "planets",
    rule: "GT-15.2",
    matters: card("planets"),
    text: "Each planet takes one ship, in flight order, and landing for its goods costs days.",
  },
  {
    id: "abandoned-ship",
    rule: "GT-15.6",
    matters: card("abandoned-ship"),
    text: "An Abandoned Ship lets one player give up crew and days for credits.",
  },
  {
    id: "abandoned-station",
    rule: "GT-15.9",
    matters: card("abandoned-station"),
    text: "An Abandoned Station gives its goods to one player with enough crew, who loses days but no crew.",
  },
  {
    id: "smugglers",
    rule: "GT-16.7",
    matters: card("smugglers"),
    text: "Smugglers take your best goods if your cannons are weaker, and offer goods if you beat them.",
  },
  {
    id: "slavers",
    rule: "GT-16.8",
    matters: card("slavers"),
    text: "Slavers take crew if your cannons are weaker, and offer credits if you beat them.",
  },
  {
    id: "pirates",
    rule: "GT-16.9",
    matters: card("pirates"),
    text: "Pirates shoot at you if your cannons are weaker, and offer credits if you beat them.",
  },
  {
    id: "meteoric-swarm",
    rule: "GT-11.4",
    matters: card("meteoric-swarm"),
    text: "A small meteor harms only an exposed connector, and a shield can stop it; a large one must be shot down.",
  },
  {
    id: "combat-zone",
    rule: "GT-18.4",
    matters: card("combat-zone"),
    text: "On each line of a Combat Zone the weakest ship suffers, and in a tie the one farthest ahead.",
  },
  {
    id: "stardust",
    rule: "GT-19.1",
    matters: card("stardust"),
    text: "Stardust costs you one day for each exposed connector.",
  },
  {
    id: "epidemic",
    rule: "GT-19.2",
    matters: card("epidemic"),
    text: "An Epidemic takes one of the crew from each occupied cabin that is joined to another occupied cabin.",
  },
  {
    id: "sabotage",
    rule: "GT-20.1",
    matters: card("sabotage"),
    text: "Sabotage rolls for a square of the ship with the smallest crew, up to three times, and destroys the first tile hit.",
  },
  {
    id: "commandos",
    rule: "GX-4.26",
    matters: card("commandos"),
    text: "Commandos attack ships with weaker cannons, and can get in where they land on an exposed connector.",
  },
  {
    id: "predators",
    rule: "GX-4.27",
    matters: card("predators"),
    text: "Predators come at every ship, and can get in where they land on an exposed connector to hunt the crew.",
  },
  {
    id: "open-space-with-meteors",
    rule: "GX-2.9",
    matters: card("open-space-with-meteors"),
    text: "On this card you first gain your engine strength in days, as in Open Space, and then face the meteors.",
  },
  {
    id: "lapped",
    rule: "GT-21.4",
    matters: (moment) => farBehind(moment) && mayLeave(moment),
    text: "A ship that falls more than a full lap behind the leader is out of the flight.",
  },
  {
    id: "giving-up",
    rule: "GT-21.10",
    matters: ({ view, offers }) =>
      Boolean(view.flight?.turned.length) && offers.some(({ move }) => move === "give up"),
    text: "You may give up before any card: you sell your goods at half price, get no bonus, and still pay for lost tiles.",
  },
];
