/** What is explained once in a player's first games. What passes soonest comes first. */

import type { Moment, Tip } from "../../contract/tip";
import type { CruiseCatalogue, CruiseView, PromptKind } from "./generated/views";

type Now = Moment<CruiseView, CruiseCatalogue>;

const asked =
  (...kinds: PromptKind[]) =>
  ({ view: { prompt }, seat }: Now) =>
    prompt?.seat === seat && kinds.includes(prompt.kind);

const offered =
  (...verbs: string[]) =>
  ({ offers }: Now) =>
    offers.some(({ move }) => verbs.includes(move.split(" ")[0] ?? ""));

const happened =
  (type: string) =>
  ({ newEvents }: Now) =>
    newEvents.some((line) => line.type === type);

/** While the player takes it, or has it to choose at their worker's own location. */
const action = (id: string) => (moment: Now) => {
  const { turn, locations } = moment.view;
  if (turn.seat !== moment.seat) return false;
  const here = locations.find((location) => location.id === turn.location);
  return turn.action === id || (asked("action")(moment) && Boolean(here?.actions.includes(id)));
};

/** A card or a cash-in first matters when it could help to pay. */
const paying = asked("payment", "fuel");

/** One more would do. */
const nearGoal = ({ view, seat }: Now) =>
  view.goals.some(({ amounts, levels, level }) => (amounts[seat] ?? 0) + 1 >= (levels[level] ?? 0));

export const tips: Tip<CruiseView, CruiseCatalogue>[] = [
  {
    id: "first-development",
    rule: "GC-3.28",
    matters: asked("setup-development"),
    text: "Your first development is free: it links two locations, so that a worker at either can use the actions of both.",
  },
  {
    id: "first-blueprint",
    rule: "GC-3.29",
    matters: asked("setup-blueprint"),
    text: "A blueprint is free to take, and you pay its price later, when you build it into a ship as a segment.",
  },
  {
    id: "last-round",
    rule: "GC-27.4",
    matters: ({ view }) => view.phase === "last-round",
    text: "Once the progress track is full, the round is finished, workers in the network come home, and each has one last turn.",
  },
  {
    id: "jumps",
    rule: "GC-27.5",
    matters: asked("jump"),
    text: "After the last turn, each ship in space may jump to any one later stop, and resolves only that stop.",
  },
  {
    id: "final-scoring",
    rule: "GC-28.1",
    matters: ({ view }) => view.phase === "final-turns",
    text: "Final scoring adds leftovers, the third annual meeting, reputation, segments, developments and cockpits.",
  },
  {
    id: "card-limit",
    rule: "GC-17.6",
    matters: asked("card-limit"),
    text: "You may end your turn with at most 5 agenda cards, so play or discard the rest.",
  },
  {
    id: "blueprint-limit",
    rule: "GC-8.4",
    matters: asked("blueprint-limit"),
    text: "You may end your turn with at most 5 blueprints, and choose which to discard.",
  },
  {
    id: "last-minute",
    rule: "GC-20.9",
    matters: asked("board"),
    text: "Guests without a ticket can board at the last minute for ads, but they bring no money and no reputation.",
  },
  {
    id: "tokens",
    rule: "GC-16.7",
    matters: asked("flip-token"),
    text: "A gray token gives a large bonus once; a brown one gives 1, and doubles that funding bonus once it has launched.",
  },
  {
    id: "storage",
    rule: "GC-11.1",
    matters: asked("resources", "silo-take"),
    text: "You can store 2 of each resource, and 1 more for each development that has left its row.",
  },
  {
    id: "neutral-player",
    rule: "GC-29.4",
    matters: happened("NpcMoved"),
    text: "The neutral player takes no turns: when you bump its worker, that moves on clockwise and may bump your rival's.",
  },
  {
    id: "rachel",
    rule: "GCS-4.3",
    // Her whole turn mostly comes in one update, so it is told only by its events.
    matters: ({ view, newEvents }) =>
      newEvents.some(({ type, seat }) => type === "TurnStarted" && seat === view.rachel?.seat),
    text: "Rachel takes her card's first choice if she can, or else its fallback, and never pays money, ads or resources.",
  },
  {
    id: "purchase-supplies",
    rule: "GC-11.5",
    matters: action("purchase-supplies"),
    text: "Purchase Supplies sells 2 resources for 1 money, 2 ads for 1 money, or both.",
  },
  {
    id: "gain-resources",
    rule: "GC-12.1",
    matters: action("gain-resources"),
    text: "Gain Resources takes up to 3 resources from the silo for free, if you have room for them.",
  },
  {
    id: "refill-silo",
    rule: "GC-13.3",
    matters: action("refill-silo"),
    text: "Refill the Silo costs a card, fills one tank, and pays 1 reputation, and 1 money for each space that the tank rose.",
  },
  {
    id: "hire-expert",
    rule: "GC-15.1",
    matters: action("hire-expert"),
    text: "An expert is one more worker, with an ability, and gets cheaper as you build developments or launch gray tokens.",
  },
  {
    id: "refill-agendas",
    rule: "GC-17.8",
    matters: action("refill-agendas"),
    text: "Refill Agenda Cards pays the bonus of every empty slot, and then deals 4 new cards.",
  },
  {
    id: "draw-agendas",
    rule: "GC-17.2",
    matters: action("draw-agendas"),
    text: "Draw Agenda Cards takes up to 2 cards, free from the display or for 1 reputation each from the discard pile.",
  },
  {
    id: "build-development",
    rule: "GC-14.1",
    matters: action("build-development"),
    text: "A development opens a link or a technology to you for good, and raises your storage for its row's resource.",
  },
  {
    id: "acquire-blueprints",
    rule: "GC-8.1",
    matters: action("acquire-blueprints"),
    text: "Acquire Blueprints takes up to 2 from the offer for free, to build later.",
  },
  {
    id: "build-segments",
    rule: "GC-9.6",
    matters: action("build-segments"),
    text: "Each joint between two segments is a cabin for one guest, so a ship needs two segments to launch.",
  },
  {
    id: "acquire-ship",
    rule: "GC-10.4",
    matters: action("acquire-ship"),
    text: "A new ship is free and pays its engine's bonus at once, but costs 5 VP at the end if it never launches.",
  },
  {
    id: "schedule-cruise",
    rule: "GC-16.1",
    matters: action("schedule-cruise"),
    text: "You must schedule a cruise before you can launch, and cannot change it afterwards.",
  },
  {
    id: "advertise",
    rule: "GC-16.16",
    matters: action("advertise"),
    text: "Each ticket costs ads, and pays 1 money per destination, and 1 reputation if a destination suits the guest.",
  },
  {
    id: "goals",
    rule: "GC-24.3",
    matters: (moment) =>
      (asked("end-turn")(moment) && nearGoal(moment)) || happened("GoalAccomplished")(moment),
    text: "Meet a company goal by the end of your turn to gain a progress cube and a wing, which multiplies your cubes' VP.",
  },
  {
    id: "playing-cards",
    rule: "GC-19.1",
    matters: (moment) => offered("play")(moment) || (paying(moment) && offered("spend")(moment)),
    text: "Play an agenda card in your turn for either its ability or its resource, without using an action.",
  },
  {
    id: "cashing-in",
    rule: "GC-25.6",
    matters: (moment) => paying(moment) && offered("cash-in")(moment),
    text: "Once a turn you may move your reputation back, and gain 1 for each icon of one kind that it crosses.",
  },
  {
    id: "borrowing",
    rule: "GC-14.10",
    matters: (moment) =>
      asked("segments", "advertise", "board", "fuel")(moment) &&
      moment.offers.some(({ move }) => move.startsWith("rent T")),
    text: "You may borrow an invented technology for one turn, by paying a fee for each development below it.",
  },
  {
    id: "resetting",
    rule: "GC-8.6",
    matters: (moment) => asked("blueprints", "segments")(moment) && offered("reset")(moment),
    text: "For 1 reputation you may discard any blueprints from the offer and deal new ones, without using an action.",
  },
];
