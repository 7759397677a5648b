import type { GamePlugin } from "../../contract/plugin";
import type { TruckerCatalogue, TruckerOffer, TruckerView } from "./generated/views";
import boxArt from "./home/box.svg";
import campaignArt from "./home/campaign.svg";
import dailyArt from "./home/daily.svg";
import labArt from "./home/lab.svg";
import learnArt from "./home/learn.svg";
import logo from "./home/logo.svg";
import posterArt from "./home/poster.svg";
import puzzlesArt from "./home/puzzles.svg";
import { ownOptions } from "./model/ownBox";

export default {
  name: "trucker",
  logo,
  poster: {
    art: posterArt,
    pitch: "Bolt a ship together against the clock, then see how much of it reaches the far side.",
    credit:
      "Galaxy Trucker and Latest Models are by Vlaada Chvátil, published by Czech Games Edition.",
    seats: 4,
    feature: {
      label: "Latest Models",
      options: { flights: ["IIC", "IIIC", "IVC"] },
      note: "Latest Models flies IIC, IIIC and IVC, whose orange and link squares are stand-ins.",
    },
  },
  byPost: {
    options: { building: "turns" },
    needed: true,
    note: "Ships are built in turns, and standing orders make your routine choices in flight.",
  },
  portraits: import.meta.glob<string>("./portraits/*.svg", { eager: true, import: "default" }),
  series: {
    title: "Galaxy Trucker: campaign",
    to: "/campaign",
    waiting: "Your campaign has more jobs and stars.",
  },
  studyCards: [
    {
      section: "study",
      order: 0,
      to: "/learn/trucker",
      art: learnArt,
      label: "Ten minutes",
      title: "Learn Galaxy Trucker",
      pitch: "Build a ship and fly it. Then meet the Latest Models.",
    },
    {
      section: "alone",
      order: 0,
      to: "/campaign",
      art: campaignArt,
      label: "Galaxy Trucker",
      title: "Campaign",
      pitch: "Thirty jobs, four rivals, and one parcel that is forty years late.",
    },
    {
      section: "alone",
      order: 0,
      to: "/daily",
      art: dailyArt,
      label: "Galaxy Trucker",
      title: "Daily challenge",
      pitch: "The same tiles and the same flight for everyone. Can you beat par?",
    },
    {
      section: "study",
      order: 1,
      to: "/lab",
      art: labArt,
      label: "Galaxy Trucker",
      title: "Ship lab",
      pitch: "Build with no clock, see the exact odds, and fly it 1,000 times.",
    },
    {
      section: "study",
      order: 3,
      to: "/box",
      art: boxArt,
      label: "Galaxy Trucker",
      title: "My box",
      pitch: "Own the game? Correct our stand-ins, or draw a board of your own.",
    },
    {
      section: "alone",
      order: 0,
      to: "/puzzles/trucker",
      art: puzzlesArt,
      label: "Galaxy Trucker",
      title: "Puzzles",
      pitch: "Fit the last tiles, or come through shots that you can see coming.",
    },
  ],
  ownOptions,
  page: () => import("./page"),
  optionsForm: () => import("./options/OptionsForm"),
  gallery: () => import("./gallery"),
  screens: {
    box: () => import("./box/BoxScreen"),
    campaign: () => import("./campaign/CampaignScreen"),
    daily: () => import("./daily/DailyScreen"),
    lab: () => import("./lab/LabScreen"),
  },
} satisfies GamePlugin<TruckerView, TruckerOffer, TruckerCatalogue>;
