/** The buttons that answer a decision, each with its consequence. */

import { useState } from "preact/hooks";
import { scaled } from "../../../ui/motion";
import { tip } from "../../../ui/tooltip";
import { StatIcon } from "../art/icons";
import { SvgIcon } from "../art/primitives";
import { TileIcon } from "../art/Tile";
import { Alien, Block } from "../art/tokens";
import type { DecisionView, LossView, PlayerView, TruckerOffer } from "../generated/views";
import { type Keys, useKeys } from "../model/hooks";
import { useTable } from "../model/table";
import { aboard, count } from "../model/words";
import { ActionButton, Goods, Key, tileName } from "../parts/common";
import { partAt } from "../ship/Ship";
import { type FlightController, verbOf } from "./FlightController";

const MOST_LOSSES = 3;
const MOST_IN_SIGHT = 6;
const ON_THE_SHIP = ["stow", "unload", "dismiss", "drop", "cell", "burn"];
/** A click that comes sooner than this was meant for the button that was there before. */
const MISCLICK_MS = 350;
const HOTKEYS: Record<string, string> = { shield: "S", shoot: "S", brace: "H", pass: "P" };
const TOUCH_HINTS: Record<string, string> = {
  mend: "Or touch any tile to remove it.",
  piece: "Or touch the piece to keep.",
  aliens: "Or touch a glowing cabin.",
  cell: "Or touch a glowing battery.",
  load: "Or pick a block and touch a hold. Touch a full hold to unload it.",
  "lose-crew": "Or touch a glowing cabin.",
  "lose-goods": "Or touch a glowing hold.",
  steer: "Or touch a thruster. The blue line shows where the attack would go.",
  jump: "Or touch the engine to burn out.",
  wake: "Or touch the cabin to move into.",
  shed: "Or touch a glowing tile to shed it.",
  fire: "Or touch the cannon to fire.",
  furnace: "Touch a glowing hold to burn from it.",
};

interface Props {
  controller: FlightController;
  decision: DecisionView;
  player: PlayerView;
  seat: number;
}

function Losses({ losses, player, seat }: Props & { losses: readonly LossView[] }) {
  const { catalogue } = useTable();
  return (
    <span class="losses">
      {losses.slice(0, MOST_LOSSES).map(({ square, falls }) => {
        const part = partAt(player.parts, square);
        return (
          part && (
            <span key={square} class="row">
              <TileIcon tile={part} seat={seat} size={32} stocked />
              <span>
                <b>{tileName(catalogue, part)}</b>
                <small>
                  {falls ? "Falls off" : "Destroyed"}
                  {aboard(part) && `, with ${aboard(part)}`}
                </small>
              </span>
            </span>
          )
        );
      })}
      {losses.length > MOST_LOSSES && <small>and {losses.length - MOST_LOSSES} more</small>}
    </span>
  );
}

function Choice({ offer, hotkey, ...props }: Props & { offer: TruckerOffer; hotkey?: string }) {
  const { controller, decision } = props;
  const { move, label, detail, losses = [], goods = [], cells } = offer;
  const verb = verbOf(offer);
  const [seenAt] = useState(() => performance.now() + scaled(MISCLICK_MS));
  const consider = (on: boolean) => () => {
    controller.pointedMove.value = on ? move : null;
  };
  // In a puzzle or a retry, the autopilot's choice would mislead or give the answer away.
  const advises = !useTable().attempt;
  const housed = decision.kind === "aliens" && offer.squares && verb;
  const alien = verb === "negotiate" ? "cyan" : housed;
  const tone = move === decision.suggested && advises ? "best" : losses.length > 0 ? "harmful" : "";
  return (
    <button
      type="button"
      class={`choice ${tone}`}
      data-move={move}
      aria-keyshortcuts={hotkey}
      onClick={() => performance.now() >= seenAt && controller.press(offer)}
      onPointerEnter={consider(true)}
      onPointerLeave={consider(false)}
      onFocus={consider(true)}
      onBlur={consider(false)}
    >
      <span class="row">
        {alien && (
          <SvgIcon size={26} reach={24}>
            <Alien colour={alien} />
          </SvgIcon>
        )}
        {cells ? <StatIcon name="cells" size={20} /> : null}
        <strong>{label}</strong>
        {hotkey && <Key name={hotkey} />}
      </span>
      {goods.length > 0 && <Goods goods={goods} size={18} />}
      {["defend", "intruder"].includes(decision.kind) && losses.length > 0 && (
        <Losses {...props} losses={losses} />
      )}
      {detail && <span class="detail">{detail}</span>}
      {controller.tapped.value === move && <b class="detail">Tap again to confirm.</b>}
    </button>
  );
}

function WaitingGoods({
  controller,
  goods,
}: {
  controller: FlightController;
  goods: readonly string[];
}) {
  const { prices } = useTable().catalogue;
  const chosen = goods.indexOf(controller.block ?? "");
  return (
    <div class="waiting-goods">
      {goods.length === 0 && <small>Nothing is waiting.</small>}
      {[...goods.entries()].map(([place, colour]) => {
        const name = `The ${colour} block, worth ${count(prices[colour] ?? 0, "credit")}`;
        return (
          <button
            key={place}
            type="button"
            aria-label={name}
            aria-pressed={place === chosen}
            onClick={() => {
              controller.picked.value = place === chosen ? "" : colour;
            }}
            {...tip(name)}
          >
            <SvgIcon size={28} reach={13}>
              <Block colour={colour} />
            </SvgIcon>
          </button>
        );
      })}
    </div>
  );
}

const lostBy = ({ losses = [] }: TruckerOffer): string =>
  `${losses.map(({ square }) => square).sort()}`;

/**
 * The offers that get a button. The rest are chosen on the ship, or give the same result at no
 * lower cost.
 */
function listed({ controller, decision, player }: Props, all: boolean): TruckerOffer[] {
  const selected = controller.offersAt(controller.selected.value);
  const suspects = player.mistakes[0]?.squares.slice(0, 2) ?? [];
  const best = controller.offers.filter(({ move }) => move === decision.suggested);
  function shown(offer: TruckerOffer): boolean {
    const verb = verbOf(offer);
    if (best.includes(offer)) return true;
    if (verb === "remove" && !suspects.includes(offer.squares?.[0] ?? "")) return false;
    // Removing a stray tile and keeping the rest are one repair.
    if (decision.kind === "mend")
      return [...best, ...controller.offers].find((x) => lostBy(x) === lostBy(offer)) === offer;
    if (ON_THE_SHIP.includes(verb)) return false;
    const alike = ({ label, detail }: TruckerOffer) =>
      label === offer.label && detail === offer.detail;
    return all || (!offer.wasteful && [...best, ...controller.offers].find(alike) === offer);
  }
  const offers = controller.offers.filter(shown);
  // In a list that scrolls, the suggestion must not be out of sight.
  return [...new Set([...selected, ...(offers.length > MOST_IN_SIGHT ? best : []), ...offers])];
}

export function Choices(props: Props) {
  const { controller, decision } = props;
  const [all, setAll] = useState(false);
  const offers = listed(props, all);
  const hotkeys = offers.map((offer, place) => {
    const [verb = "", planet] = offer.move.split(" ");
    if (verb === "land") return planet;
    const letter = HOTKEYS[verb];
    const first = offers.find((other) => verbOf(other) === verb) === offer;
    return (first && letter) || (place < 9 ? `${place + 1}` : undefined);
  });
  const keys: Keys = Object.fromEntries(
    offers.map(({ move }, place) => [hotkeys[place]?.toLowerCase(), () => controller.play(move)]),
  );
  const delegate = () => {
    if (decision.kind === "lose-crew") controller.delegated.value = decision.kind;
  };
  useKeys({ ...keys, a: delegate });
  const pointed = controller.offersAt(controller.hovered.value)[0];
  const hint = TOUCH_HINTS[decision.kind];
  return (
    <>
      {decision.dock && <WaitingGoods controller={controller} goods={decision.dock} />}
      <div class="choices">
        {offers.map((offer, place) => (
          <Choice key={offer.move} {...props} offer={offer} hotkey={hotkeys[place]} />
        ))}
      </div>
      {decision.kind === "lose-crew" && !/\b1\b/.test(decision.title) && (
        <ActionButton
          hotkey="A"
          help="The suggested cabin gives up each of the rest."
          onPress={delegate}
        >
          Choose them all for me
        </ActionButton>
      )}
      {listed(props, true).length > offers.length && (
        <button type="button" class="ui-link" onClick={() => setAll(true)}>
          {["shed", "fire"].includes(decision.kind)
            ? "Show the choices that gain nothing"
            : "Show other ways to the same result"}
        </button>
      )}
      {hint && (
        <p class="touch-hint">
          {pointed && !pointed.strikes ? (
            <>
              <b>{pointed.label}.</b> {pointed.detail}
            </>
          ) : (
            hint
          )}
        </p>
      )}
    </>
  );
}
