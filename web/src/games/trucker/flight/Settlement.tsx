/** The settlement of a flight, and the final score. */

import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { FinalScore, ScoreTable } from "../../../ui/FinalScore";
import type { ScoreRow } from "../../../ui/PointsTable";
import { Coin } from "../art/tokens";
import type { PlayerView, ResultView } from "../generated/views";
import { useTable } from "../model/table";
import { change, count, ordinal, tone, WHY_OUT } from "../model/words";
import { ActionButton, Goods } from "../parts/common";
import { LabLinks } from "../parts/LabLinks";
import type { FlightController } from "./FlightController";
import { Countdown } from "./FlightPrompt";

interface Item {
  label: string;
  rule: string;
  credits(result: ResultView): number;
  remark?(result: ResultView): string;
  /** Left out while it is nothing for everyone. */
  rare?: boolean;
}

const ITEMS: Item[] = [
  { label: "Rewards in flight", rule: "GT-16.6", credits: (result) => result.rewards },
  {
    label: "Finishing bonus",
    rule: "GT-22.3",
    credits: (result) => result.bonus,
    remark: ({ place }) => (place ? `${ordinal(place)} place` : "Did not finish"),
  },
  {
    label: "Best-looking ship",
    rule: "GT-22.5",
    credits: (result) => result.looks,
    remark: ({ exposed }) => count(exposed, "exposed connector"),
  },
  {
    label: "Goods sold",
    rule: "GT-22.7",
    credits: (result) => result.sales,
    remark: ({ place, goods }) => (place || goods.length === 0 ? "" : "At half price"),
  },
  { label: "Luxury fares", rule: "GX-7.8", credits: ({ fares = 0 }) => fares, rare: true },
  { label: "Manager's fees", rule: "GX-8.8", credits: ({ fees = 0 }) => fees, rare: true },
  { label: "Titles", rule: "GM-11.2", credits: ({ titles = 0 }) => titles, rare: true },
  { label: "Mission", rule: "GM-10.3", credits: ({ mission = 0 }) => mission, rare: true },
  { label: "Sponsor", rule: "GT-26.4", credits: ({ subsidy = 0 }) => subsidy, rare: true },
  {
    label: "Interest on loans",
    rule: "GX-5.3",
    credits: ({ interest = 0 }) => 0 - interest,
    rare: true,
  },
  { label: "Insurance", rule: "LM-15.3", credits: (result) => -result.premium, rare: true },
  {
    label: "Lost components",
    rule: "GT-22.8",
    credits: (result) => -result.losses,
    remark: ({ lost, losses }) =>
      `${lost} lost${lost > losses ? `, ${lost - losses} covered` : ""}`,
  },
  { label: "Debts written off", rule: "GT-22.10", credits: (result) => result.waived, rare: true },
];

/** Each item's sum over these flights, by seat. */
function itemRows(flights: readonly ResultView[][]): ScoreRow[] {
  return ITEMS.flatMap(({ label, rule, credits, rare }) => {
    const points = (flights[0] ?? []).map((_, seat) =>
      flights
        .flatMap((flight) => flight[seat] ?? [])
        .reduce((sum, result) => sum + credits(result), 0),
    );
    return rare && !points.some(Boolean) ? [] : [{ label, rule, points }];
  });
}

/** Partners pool their credits, so each one's total includes the other's. */
function rowsOf(flights: readonly ResultView[][], players: readonly PlayerView[]): ScoreRow[] {
  const points = players.flatMap(({ partner }) =>
    partner === undefined ? [] : flights.reduce((sum, each) => sum + (each[partner]?.net ?? 0), 0),
  );
  const pooled = points.length > 0 ? [{ label: "Partner's result", rule: "GT-24.5", points }] : [];
  return [...itemRows(flights), ...pooled];
}

/** Everyone's accounts for the flight that was settled last. */
export function LastFlight() {
  const table = useTable();
  const { results, players } = table.view.value;
  return <ScoreTable table={table} rows={rowsOf(results.slice(-1), players)} />;
}

export function Settlement({
  controller,
  result,
}: {
  controller: FlightController;
  result: ResultView;
}) {
  const table = useTable();
  const { results, round, flights, stage, winners, players, mission } = table.view.value;
  const over = stage === "over";
  const [open, setOpen] = useState(over && !table.replay);
  const { decision } = controller;
  const seat = table.seat.value ?? 0;
  const out = players[seat]?.out;
  const par = table.goals?.value?.page === "/daily" && (
    <a class="btn gold" href="/daily">
      Compare with par, and share
    </a>
  );
  return (
    <section class="panel flight-prompt single-press asking" aria-label="Settlement">
      <div class="prompt-body">
        <header>
          <p class="eyebrow">
            Class {flights[round]} settled{out && ` · ${WHY_OUT[out]}`}
          </p>
          <h2>{result.place ? `Arrived ${ordinal(result.place)}` : "Did not arrive"}</h2>
        </header>
        <ul class="receipt">
          {ITEMS.filter(
            (item) => !item.rare || item.credits(result) || (mission && item.label === "Mission"),
          ).map(({ label, credits, remark }, place) => (
            <li key={label} style={{ "--delay": `calc(${place * 300}ms * var(--tempo))` }}>
              <span>
                {label}
                <small>{remark?.(result)}</small>
                {label === "Mission" &&
                  mission?.terms.map(({ text, credits: { [seat]: paid = 0 } }) => (
                    <small key={text}>
                      {text}: {change(paid)}
                    </small>
                  ))}
                {label === "Goods sold" && <Goods goods={result.goods} size={16} />}
              </span>
              <b class={tone(credits(result))}>{change(credits(result))}</b>
            </li>
          ))}
          <li class="sum">
            This flight
            <b class={`row ${tone(result.net)}`}>
              <Coin size={22} />
              {change(result.net)}
            </b>
          </li>
        </ul>
        {decision && (
          <Countdown label="Next ship" onPress={() => controller.play(decision.suggested)} />
        )}
        {!decision && !over && <p>Class {flights[round + 1]} begins when everyone is ready.</p>}
        <ActionButton class={over ? "btn large gold" : "btn"} onPress={() => setOpen(true)}>
          {over ? "Final score" : "Compare with the others"}
        </ActionButton>
        {par}
        {over && <LabLinks seat={seat} />}
      </div>
      {open && over && (
        <FinalScore
          table={table}
          rows={rowsOf(results, players)}
          winners={winners}
          unit={(total) => (total === 1 ? "credit" : "credits")}
          note={
            par || "Whoever ends with at least 1 credit has made a profit, and may call it a win."
          }
          onClose={() => setOpen(false)}
        />
      )}
      {open && !over && (
        <Dialog
          title={`The Class ${flights[round]} flight`}
          class="tk-comparison"
          onClose={() => setOpen(false)}
        >
          <LastFlight />
        </Dialog>
      )}
    </section>
  );
}
