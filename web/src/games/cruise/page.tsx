import { useMemo } from "preact/hooks";
import type { GamePage, LogLine } from "../../contract/game";
import { Stage } from "../../ui/Stage";
import { cues } from "./cues";
import type { CruiseCatalogue, CruiseOffer, CruiseView } from "./generated/views";
import { guide } from "./guide";
import { Layout } from "./Layout";
import { CruiseContext } from "./model/context";
import { createGestures } from "./model/gestures";
import { DESIGN_SIZES, layoutMode, onTablet, tabbed } from "./model/layoutMode";
import type { CruiseTable } from "./model/table";
import { goodsInWords } from "./model/words";
import { tips } from "./tips";
import "./cruise.css";

const DWELL_MS = 620;
const PER_LINE_MS = 140;
const MOST_LINES = 5;

function Page({ table }: { table: CruiseTable }) {
  const cruise = useMemo(() => ({ table, gestures: createGestures(table) }), [table]);
  return (
    <CruiseContext.Provider value={cruise}>
      <Stage
        {...DESIGN_SIZES[layoutMode.value]}
        fluid={layoutMode.value === "phone"}
        class={`cruise ${layoutMode.value} ${tabbed.value ? "tabbed" : "whole"} ${onTablet.value ? "tablet" : ""}`}
      >
        <Layout />
      </Stage>
    </CruiseContext.Provider>
  );
}

function dwellMs(_: CruiseView, newEvents: readonly LogLine[]): number {
  return newEvents.length && DWELL_MS + Math.min(newEvents.length, MOST_LINES) * PER_LINE_MS;
}

/** The dialog shows only labels, and that of a funding bonus names no amount. */
function withAmounts(offer: CruiseOffer): CruiseOffer {
  const label = offer.warning ? `${offer.label} (no room)` : `Take ${goodsInWords(offer.gain)}`;
  return { ...offer, label };
}

/**
 * A bumped player picks their bonus without taking the screen. Cards that could answer the bump are
 * left out, since they are secret.
 */
function quickChoice({ prompt, turn }: CruiseView, seat: number, offers: readonly CruiseOffer[]) {
  if (turn.seat === seat || (prompt?.kind !== "funding" && prompt?.kind !== "resources"))
    return null;
  return {
    question: `${prompt.title}.`,
    lookAt: "my cards",
    offers: offers.filter(({ free }) => !free).map(withAmounts),
  };
}

export default { Page, dwellMs, cues, quickChoice, guide, tips } satisfies GamePage<
  CruiseView,
  CruiseOffer,
  CruiseCatalogue
>;
