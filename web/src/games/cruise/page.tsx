import { useMemo } from "preact/hooks";
import type { GamePage, LogLine } from "../../contract/game";
import { Stage } from "../../ui/Stage";
import type { CruiseCatalogue, CruiseOffer, CruiseView } from "./generated/views";
import { guide } from "./guide";
import { Layout } from "./Layout";
import { Cruise } from "./model/context";
import { createGestures } from "./model/gestures";
import { DESIGNS, onTablet, shape, tabbed } from "./model/layoutMode";
import type { CruiseTable } from "./model/table";
import "./cruise.css";

const DWELL_MS = 620;
const PER_LINE_MS = 140;
const MOST_LINES = 5;

function Page({ table }: { table: CruiseTable }) {
  const cruise = useMemo(() => ({ table, gestures: createGestures(table) }), [table]);
  return (
    <Cruise.Provider value={cruise}>
      <Stage
        {...DESIGNS[shape.value]}
        fluid={shape.value === "phone"}
        class={`cruise ${shape.value} ${tabbed.value ? "tabbed" : "whole"} ${onTablet.value ? "tablet" : ""}`}
      >
        <Layout />
      </Stage>
    </Cruise.Provider>
  );
}

function dwell(_: CruiseView, news: readonly LogLine[]): number {
  return news.length && DWELL_MS + Math.min(news.length, MOST_LINES) * PER_LINE_MS;
}

/** A bumped player's bonus needs no hand-over. Cards that could answer the bump stay out of it. */
function aside({ prompt, turn }: CruiseView, seat: number, offers: readonly CruiseOffer[]) {
  if (turn.seat === seat || (prompt?.kind !== "funding" && prompt?.kind !== "resources"))
    return null;
  return {
    question: `${prompt.title}.`,
    lookAt: "my cards",
    offers: offers.filter(({ free }) => !free),
  };
}

export default { Page, dwell, aside, guide } satisfies GamePage<
  CruiseView,
  CruiseOffer,
  CruiseCatalogue
>;
