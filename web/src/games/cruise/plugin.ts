import type { GamePlugin } from "../../contract/plugin";
import type { CruiseCatalogue, CruiseOffer, CruiseView } from "./generated/views";
import careerArt from "./home/career.svg";
import dailyArt from "./home/daily.svg";
import learnArt from "./home/learn.svg";
import posterArt from "./home/poster.svg";
import puzzlesArt from "./home/puzzles.svg";
import scoreSheetArt from "./home/score-sheet.svg";

export default {
  name: "cruise",
  poster: {
    art: posterArt,
    pitch:
      "Build luxury ships, fill them with guests and launch them on the holiday of a lifetime.",
    credit:
      "Galactic Cruise is by T.K. King, Dennis Northcott and Koltin Thompson, published by Kinson Key Games.",
    seats: 3,
    soloOpponent: "Rachel",
  },
  byPost: {
    options: { bumps: "deferred" },
    needed: false,
    note: "It suits this if a bumped player chooses in their own turn.",
  },
  portraits: import.meta.glob<string>("./portraits/*.svg", { eager: true, import: "default" }),
  series: {
    title: "Galactic Cruise: career",
    to: "/career",
    waiting: "Your career has more scenarios and stars.",
  },
  studyCards: [
    {
      section: "study",
      order: 0,
      to: "/learn/cruise",
      art: learnArt,
      label: "Ten minutes",
      title: "Learn Galactic Cruise",
      pitch: "From your first worker to a launch and the annual meeting.",
    },
    {
      section: "alone",
      order: 0,
      to: "/career",
      art: careerArt,
      label: "Galactic Cruise",
      title: "Career",
      pitch: "Twelve scenarios, from holiday cover to the corner office.",
    },
    {
      section: "alone",
      order: 0,
      to: "/cruise-daily",
      art: dailyArt,
      label: "Galactic Cruise",
      title: "Daily cruise",
      pitch: "The same last turns for everyone. Can you beat par?",
    },
    {
      section: "study",
      order: 2,
      to: "/score-sheet",
      art: scoreSheetArt,
      label: "Galactic Cruise",
      title: "Score sheet",
      pitch: "Final scoring and tie-breaks for the cardboard box.",
    },
    {
      section: "alone",
      order: 0,
      to: "/puzzles/cruise",
      art: puzzlesArt,
      label: "Galactic Cruise",
      title: "Puzzles",
      pitch: "One turn to launch a ship or reach a goal. Can you find it?",
    },
  ],
  page: () => import("./page"),
  optionsForm: () => import("./options/OptionsForm"),
  gallery: () => import("./gallery"),
  screens: {
    career: () => import("./career/CareerScreen"),
    "cruise-daily": () => import("./daily/DailyScreen"),
    "score-sheet": () => import("./score-sheet/ScoreScreen"),
  },
} satisfies GamePlugin<CruiseView, CruiseOffer, CruiseCatalogue>;
