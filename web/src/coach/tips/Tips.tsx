/** A bar under the table with one tip. The table shrinks to make room, so nothing is covered. */

import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Tip } from "../../contract/tip";
import type { LiveTable } from "../../shell/live/LiveTable";
import { RuleLink } from "../../ui/RuleLink";
import { compact, reservedBottom, reservedEdges, viewport } from "../../ui/Stage";
import { tipsOn } from "../../ui/tipSettings";
import { useHeight } from "../../ui/useHeight";
import { useHintOpen } from "../hints/Hints";
import { TipQueue } from "./TipQueue";
import "./tips.css";

const LOW_SCREEN = 760;

function tipsAt(table: LiveTable): Tip[] {
  const hints: Tip = {
    id: "hints",
    text: "The light bulb beside the menu shows what the hard bot would do in your place, and why.",
    // The bar must not open under the hands of someone who is racing.
    matters: ({ offers }) => offers.length > 0 && !table.latest.peek().state.real_time,
  };
  return [...(table.page.tips ?? []), ...(table.summary.value.hints ? [hints] : [])];
}

function switchOff(): void {
  tipsOn.value = false;
}

function TipBar({ table, tip, onDone }: { table: LiveTable; tip: Tip; onDone(): void }) {
  const bar = useHeight((height) => {
    reservedBottom.value = height;
  });
  const right = `${reservedEdges.value.right}px`;
  return (
    <section ref={bar} class="tip-bar" aria-label="Tip" style={{ right }}>
      <b class="ui-heading">Tip</b>
      <p>{tip.text}</p>
      <div>
        {tip.rule && <RuleLink table={table} rule={tip.rule} />}
        <button type="button" class="ui-link" onClick={switchOff}>
          No more tips
        </button>
      </div>
      <button type="button" class="btn single-press" onClick={onDone}>
        Got it
      </button>
    </section>
  );
}

function RunningTips({ table }: { table: LiveTable }) {
  const [queue] = useState(
    () =>
      new TipQueue(
        table,
        computed(() => tipsAt(table)),
      ),
  );
  useEffect(() => queue.start(), [queue]);
  const tip = queue.shown.value;
  return (
    <div aria-live="polite">{tip && <TipBar table={table} tip={tip} onDone={queue.dismiss} />}</div>
  );
}

/** An open hint has the same place, and comes first. */
export function Tips({ table }: { table: LiveTable }) {
  const hinting = useHintOpen();
  const playing = table.seat.value !== null && !table.over.value;
  const low = compact.value && viewport.value.height < LOW_SCREEN;
  const noRoom = hinting || (low && table.page.needsRoom?.(table.view.value));
  return tipsOn.value && playing && !noRoom ? <RunningTips table={table} /> : null;
}
