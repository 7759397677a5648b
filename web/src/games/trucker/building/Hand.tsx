/** The builder's hand, what can be done with it, and the set-aside places. */

import { useEffect, useRef } from "preact/hooks";
import type { Skip } from "../../../contract/game";
import { Icon } from "../../../ui/Icon";
import { Sentence } from "../../../ui/Log";
import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { givenName } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { BY_RESIGNATION } from "../../../ui/words";
import { GlyphIcon } from "../art/glyphs";
import { TileIcon } from "../art/Tile";
import { Coin } from "../art/tokens";
import { type TruckerTable, useTable } from "../model/table";
import { ordinal } from "../model/words";
import { ActionButton, Rule, tileName, tileTip } from "../parts/common";
import type { Grid } from "../ship/grid";
import { partAt } from "../ship/Ship";
import type { BuildController } from "./BuildController";
import { HIDDEN } from "./prediction";
import { grabHandlers } from "./Warehouse";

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
function advice(table: TruckerTable, controller: BuildController): [string, string] {
  if (table.over.value) return ["The game is over", BY_RESIGNATION];
  const { held, loose, parts, reading } = controller.state;
  const tile = controller.heldAt(null) ?? partAt(parts, loose);
  const name = tile ? tileName(table.catalogue, tile) : "";
  const order = controller.player?.order;
  const { turn, blocked } = table.view.value.yard ?? {};
  if (table.seat.value === null || table.replay)
    return [`Watching ${givenName(table, controller.seat)}`, name || "Empty hand"];
  const hurrying =
    turn || controller.learning || blocked?.flip
      ? `${table.skipWait?.value ? "Only bots" : "The others"} are still building`
      : "Flip the hourglass to hurry the others";
  if (order) return [`You start ${ordinal(order)}`, hurrying];
  if (controller.whyIdle)
    return turn ? ["Waiting", controller.whyIdle] : ["Time is up", "Grab an order tile"];
  if (reading) return ["Reading", `Pile ${reading}`];
  if (held !== null && controller.tooFewPointsFor("place"))
    return ["Too few points to place it", name];
  if (held === null && controller.tooFewPointsFor("draw"))
    return ["No points left", "End your turn"];
  if (controller.fitsNowhere) return ["In hand: it fits nowhere yet", name];
  const effect = !controller.problem && controller.effectAt(controller.aim.value)?.remark;
  if (held !== null && effect) return [effect, name];
  if (held !== null) return ["In hand: choose a square", name || "Turning it over…"];
  if (loose) return ["Loose until you take another tile", name];
  return [
    "Empty hand",
    parts.length > 0 ? "Draw a tile, or take one" : "Draw, or begin with the pilot cabin",
  ];
}

function SetAside({ controller }: { controller: BuildController }) {
  const { catalogue } = useTable();
  return (
    <div class="row aside">
      <div>
        <span class="eyebrow">Set aside</span>
        <small>Each costs 1 if left unbuilt</small>
      </div>
      {[...controller.state.aside.entries()].map(([place, kept]) => {
        const tile = catalogue.tiles[kept?.tile ?? HIDDEN];
        if (!tile || kept?.out) {
          return (
            <ActionButton
              key={place}
              class="slot empty"
              blocked={controller.refusalFor("aside")}
              things={controller.thingsFor("aside")}
              onPress={() => controller.putAway("aside")}
            >
              <ScreenReaderText text={`Set-aside place ${place + 1}:`} />
              <GlyphIcon name="aside" />
              {kept ? "Kept" : "Free"}
            </ActionButton>
          );
        }
        return (
          <button
            key={`tile ${place}`}
            type="button"
            class="slot"
            aria-label={`Pick up the set-aside ${tileName(catalogue, tile).toLowerCase()}`}
            {...grabHandlers(controller, `fetch ${place + 1}`)}
            {...tip(tileTip(catalogue, tile, controller.seat, "Costs 1 credit if left unbuilt."))}
          >
            <TileIcon tile={tile} seat={controller.seat} />
          </button>
        );
      })}
    </div>
  );
}

function SkipButton({ asked, ask }: Skip) {
  return (
    <ActionButton
      class="btn gold skip"
      hotkey="W"
      blocked={asked ? "The bots are finishing their ships." : undefined}
      help="The bots build the same ships as if you had waited without flipping the hourglass."
      onPress={ask}
    >
      <Icon name="skip" />
      {asked ? "Skipping…" : "Skip the wait"}
    </ActionButton>
  );
}

export function Hand({ controller }: { controller: BuildController }) {
  const table = useTable();
  const { held, loose, parts } = controller.state;
  const tile = controller.heldAt(controller.aim.value) ?? partAt(parts, loose);
  const [heading, line] = advice(table, controller);
  const skip = table.skipWait?.value;
  return (
    <section class="hand-panel" aria-label="Your hand">
      <span
        class={`slot hand ${held === null ? "" : "full"}`}
        {...tip(tile && tileTip(table.catalogue, tile, controller.seat))}
      >
        {(tile || held !== null) && <TileIcon key={held} tile={tile} seat={controller.seat} />}
      </span>
      <div class="handling">
        <p class="eyebrow">{heading}</p>
        <h2>{line}</h2>
        <div class="row">
          {skip && <SkipButton {...skip} />}
          {!skip &&
            HANDLING.filter(([verb]) => verb !== "aside" || !controller.learning).map(
              ([verb, sign, label, hotkey, help]) => (
                <ActionButton
                  key={verb}
                  hotkey={hotkey}
                  help={help}
                  blocked={controller.refusalFor(verb)}
                  things={controller.thingsFor(verb)}
                  onPress={() => (verb === "turn" ? controller.rotate() : controller.putAway(verb))}
                >
                  <GlyphIcon name={sign} />
                  {label}
                </ActionButton>
              ),
            )}
        </div>
      </div>
      {!controller.learning && <SetAside controller={controller} />}
    </section>
  );
}

/** A phone's prompt. Once a square is aimed at, it tells the consequence and offers to place. */
export function PhonePrompt({ controller }: { controller: BuildController }) {
  const [heading, line] = advice(useTable(), controller);
  const square = controller.aim.value;
  const aid = controller.aidAt(square);
  const weak = controller.player?.weak_spot;
  const consequence =
    aid && (controller.problem || (weak ? `Premium ${aid.premium} if placed here` : ""));
  return (
    <div class="row spread confirm">
      <p>
        <small class={consequence ? (controller.problem ? "bad" : "good") : ""}>
          {consequence || heading}
        </small>
        <b>{line}</b>
      </p>
      {aid ? (
        <ActionButton class="btn gold" onPress={() => controller.place(square)}>
          <GlyphIcon name="tick" />
          Place here
        </ActionButton>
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

/** Why the last gesture was refused. */
export function Refusal({ controller }: { controller: BuildController }) {
  const table = useTable();
  const notice = controller.notice.value;
  if (!notice) return null;
  const tile = table.catalogue.tiles[notice.lost ?? HIDDEN];
  return (
    <div key={notice} class="refusal-notice" role="alert" onFocusIn={() => controller.keepNotice()}>
      {tile && <TileIcon tile={tile} size={44} />}
      <p>
        {tile && <b>Too late! </b>}
        {notice.text} {notice.rule && <Rule id={notice.rule} />}
      </p>
    </div>
  );
}

/** The latest event, for a moment: builders have no time for a log. */
export function LatestEvent() {
  const table = useTable();
  const log = table.log.value;
  const line = log.at(-1);
  if (!line || ["PileRead", "TurnBegan"].includes(line.type)) return null;
  return (
    <p key={log.length} class="latest-event" aria-hidden="true">
      <Sentence table={table} text={line.text} />
    </p>
  );
}

/** The tile in hand follows the mouse until it is over a free square. */
export function CursorTile({ controller, grid }: { controller: BuildController; grid: Grid }) {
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
        controller.dragging = false;
      },
      options,
    );
    return () => listening.abort();
  }, [controller]);
  const { held, parts } = controller.state;
  const aim = controller.aim.value ?? "";
  const shown =
    held !== null && !controller.whyIdle && (!grid.usable.has(aim) || partAt(parts, aim));
  return (
    <div ref={box} class="tk-cursor-tile">
      {shown && <TileIcon tile={controller.heldAt(null)} seat={controller.seat} size={52} />}
    </div>
  );
}
