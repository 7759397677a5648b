/** The builder's hand, what can be done with it, and the set-aside places. */

import { useEffect, useRef } from "preact/hooks";
import { Sentence } from "../../../ui/Log";
import { Spoken } from "../../../ui/ScreenReaderText";
import { givenName } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { BY_RESIGNATION } from "../../../ui/words";
import { Sign } from "../art/glyphs";
import { TilePic } from "../art/Tile";
import { Coin } from "../art/tokens";
import { type TruckerTable, useTable } from "../model/table";
import { ordinal } from "../model/words";
import { Action, Rule, tileName, tileTip } from "../parts/common";
import type { Grid } from "../ship/grid";
import { partAt } from "../ship/Ship";
import type { Bench } from "./BuildController";
import { HIDDEN } from "./prediction";
import { grabs } from "./Warehouse";

const HANDLING = [
  ["turn", "turn", "Turn", "R", "A quarter turn. The right mouse button turns it too."],
  ["return", "back", "Return", "Q", "Put it face up in the warehouse."],
  [
    "aside",
    "aside",
    "Set aside",
    "S",
    "Keep it for later. It costs 1 credit if you never build it.",
  ],
] as const;

/** What to do now: a heading and a line. */
function advice(table: TruckerTable, bench: Bench): [string, string] {
  if (table.over.value) return ["The game is over", BY_RESIGNATION];
  const { held, loose, parts, reading } = bench.sketch;
  const tile = bench.heldAt(null) ?? partAt(parts, loose);
  const name = tile ? tileName(table.catalogue, tile) : "";
  const order = bench.player?.order;
  const { turn, blocked } = table.view.value.yard ?? {};
  if (table.seat.value === null || table.replay)
    return [`Watching ${givenName(table, bench.seat)}`, name || "Empty hand"];
  const hurrying =
    turn || bench.learning || blocked?.flip
      ? "The others are still building"
      : "Flip the hourglass to hurry the others";
  if (order) return [`You start ${ordinal(order)}`, hurrying];
  if (bench.idle) return turn ? ["Waiting", bench.idle] : ["Time is up", "Grab an order tile"];
  if (reading) return ["Reading", `Pile ${reading}`];
  if (held !== null && bench.shortOf("place")) return ["Too few points to place it", name];
  if (held === null && bench.shortOf("draw")) return ["No points left", "End your turn"];
  if (bench.fitsNowhere) return ["In hand: it fits nowhere yet", name];
  if (held !== null) return ["In hand: choose a square", name || "Turning it over…"];
  if (loose) return ["Loose until you take another tile", name];
  return [
    "Empty hand",
    parts.length > 0 ? "Draw a tile, or take one" : "Draw, or begin with the pilot cabin",
  ];
}

function SetAside({ bench }: { bench: Bench }) {
  const { catalogue } = useTable();
  return (
    <div class="row aside">
      <div>
        <span class="eyebrow">Set aside</span>
        <small>Each costs 1 if left unbuilt</small>
      </div>
      {[...bench.sketch.aside.entries()].map(([place, kept]) => {
        const tile = catalogue.tiles[kept?.tile ?? HIDDEN];
        if (!tile || kept?.out) {
          return (
            <Action
              key={place}
              class="slot empty"
              blocked={bench.hindrance("aside")}
              things={bench.thingsFor("aside")}
              onPress={() => bench.putAway("aside")}
            >
              <Spoken text={`Set-aside place ${place + 1}:`} />
              <Sign name="aside" />
              {kept ? "Kept" : "Free"}
            </Action>
          );
        }
        return (
          <button
            key={`tile ${place}`}
            type="button"
            class="slot"
            aria-label={`Pick up the set-aside ${tileName(catalogue, tile).toLowerCase()}`}
            {...grabs(bench, `fetch ${place + 1}`)}
            {...tip(tileTip(catalogue, tile, bench.seat, "Costs 1 credit if left unbuilt."))}
          >
            <TilePic tile={tile} seat={bench.seat} />
          </button>
        );
      })}
    </div>
  );
}

export function Dock({ bench }: { bench: Bench }) {
  const table = useTable();
  const { held, loose, parts } = bench.sketch;
  const tile = bench.heldAt(bench.aim.value) ?? partAt(parts, loose);
  const [heading, line] = advice(table, bench);
  return (
    <section class="dock" aria-label="Your hand">
      <span
        class={`slot hand ${held === null ? "" : "full"}`}
        {...tip(tile && tileTip(table.catalogue, tile, bench.seat))}
      >
        {(tile || held !== null) && <TilePic key={held} tile={tile} seat={bench.seat} />}
      </span>
      <div class="handling">
        <p class="eyebrow">{heading}</p>
        <h2>{line}</h2>
        <div class="row">
          {HANDLING.filter(([verb]) => verb !== "aside" || !bench.learning).map(
            ([verb, sign, label, hotkey, help]) => (
              <Action
                key={verb}
                hotkey={hotkey}
                help={help}
                blocked={bench.hindrance(verb)}
                things={bench.thingsFor(verb)}
                onPress={() => (verb === "turn" ? bench.rotate() : bench.putAway(verb))}
              >
                <Sign name={sign} />
                {label}
              </Action>
            ),
          )}
        </div>
      </div>
      {!bench.learning && <SetAside bench={bench} />}
    </section>
  );
}

/** A phone's prompt. Once a square is aimed at, it tells the consequence and offers to place. */
export function Confirm({ bench }: { bench: Bench }) {
  const [heading, line] = advice(useTable(), bench);
  const square = bench.aim.value;
  const aid = bench.aidAt(square);
  const weak = bench.player?.weak_spot;
  const outlook = aid && (bench.problem || (weak ? `Premium ${aid.premium} if placed here` : ""));
  return (
    <div class="row spread confirm">
      <p>
        <small class={outlook ? (bench.problem ? "bad" : "good") : ""}>{outlook || heading}</small>
        <b>{line}</b>
      </p>
      {aid ? (
        <Action class="btn gold" onPress={() => bench.place(square)}>
          <Sign name="tick" />
          Place here
        </Action>
      ) : (
        weak && (
          <b class="due">
            <Coin size={20} />
            Premium <span class={weak.premium ? "bad" : "good"}>{weak.premium}</span>
          </b>
        )
      )}
    </div>
  );
}

/** Why the last gesture came to nothing. */
export function Refusal({ bench }: { bench: Bench }) {
  const table = useTable();
  const notice = bench.notice.value;
  if (!notice) return null;
  const tile = table.catalogue.tiles[notice.lost ?? HIDDEN];
  return (
    <div key={notice} class="rebuff" role="alert" onFocusIn={() => bench.keepNotice()}>
      {tile && <TilePic tile={tile} size={44} />}
      <p>
        {tile && <b>Too late! </b>}
        {notice.text} {notice.rule && <Rule id={notice.rule} />}
      </p>
    </div>
  );
}

/** The latest event, for a moment: builders have no time for a log. */
export function Bulletin() {
  const table = useTable();
  const log = table.log.value;
  const line = log.at(-1);
  if (!line || ["PileRead", "TurnBegan"].includes(line.type)) return null;
  return (
    <p key={log.length} class="bulletin" aria-hidden="true">
      <Sentence table={table} text={line.text} />
    </p>
  );
}

/** The tile in hand follows the mouse until it is over a free square. */
export function Carried({ bench, grid }: { bench: Bench; grid: Grid }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const follow = ({ pointerType, clientX, clientY }: PointerEvent) => {
      if (pointerType === "mouse")
        box.current?.style.setProperty("translate", `${clientX}px ${clientY}px`);
    };
    addEventListener("pointermove", follow, options);
    addEventListener(
      "pointerup",
      () => {
        bench.dragging = false;
      },
      options,
    );
    return () => listening.abort();
  }, [bench]);
  const { held, parts } = bench.sketch;
  const aim = bench.aim.value ?? "";
  const shown = held !== null && !bench.idle && (!grid.usable.has(aim) || partAt(parts, aim));
  return (
    <div ref={box} class="tk-carried">
      {shown && <TilePic tile={bench.heldAt(null)} seat={bench.seat} size={52} />}
    </div>
  );
}
