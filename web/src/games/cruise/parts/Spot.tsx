import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { arrowKeyFocus } from "../../../ui/arrowFocus";
import { Sentence } from "../../../ui/Log";
import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { Tip, tip } from "../../../ui/tooltip";
import { askWhyNot } from "../../../ui/whyNot";
import type { CruiseOffer } from "../generated/views";
import { CruiseContext, useCruise } from "../model/context";
import { glows, isFinal } from "../model/gestures";
import { verbOf } from "../model/routes";
import { CostAndGain, NoUndoMark, Outcome } from "./Outcome";

const MOST_OUTCOMES = 3;
const toNearbySpot = arrowKeyFocus(".gc-spot");

/** True inside another player's board, whose spots are not the viewer's to touch. */
export const InRivalBoard = createContext(false);

interface InfoProps {
  title: string;
  /** The rest of the tooltip. */
  about?: ComponentChildren;
  class?: string;
  /** Names the element for travelling pieces. */
  place?: string;
  children?: ComponentChildren;
}

/** Something that is only to be read, with a tooltip. */
export function Info({ title, about, class: kind = "", place, children }: InfoProps) {
  return (
    <span
      class={`gc-info ${kind}`}
      role="img"
      aria-label={title}
      data-place={place}
      {...tip(<Tip title={title}>{about}</Tip>)}
    >
      {children}
    </span>
  );
}

interface SpotProps extends InfoProps {
  id: string;
  /** Touched instead, when this spot has no use of its own. */
  standsFor?: string;
  /** The move to go on with, after the one that `standsFor` makes. */
  leadsTo?: string;
  /** What a screen reader says before the printed words, if not the title. */
  spoken?: string;
  /** Shows what touching it costs and gives, when that is known. */
  priced?: boolean;
  piece?: string;
  /** Always a tab stop, from which the arrow keys reach every other spot. */
  alwaysTabStop?: boolean;
}

function commonPrice([first, ...rest]: readonly CruiseOffer[]) {
  const price = (offer: CruiseOffer) => JSON.stringify([offer.cost, offer.gain]);
  return first && rest.every((offer) => price(offer) === price(first)) ? first : undefined;
}

/** A thing on the table that is part of a move, or says why it is not. */
export function Spot(props: SpotProps) {
  const { table, gestures } = useCruise();
  const id = useContext(InRivalBoard) ? "" : props.id;
  const offers = gestures.offersAt(id);
  const touches = gestures.touched.value.filter((each) => each === id).length;
  const chosen = touches > 0;
  const target = [id, props.standsFor ?? ""].find(gestures.canTouch);
  const reason = offers.some((offer) => !offer.free || verbOf(offer) === "play")
    ? undefined
    : gestures.reasonAt(id);
  const answers = offers.filter((offer) => !offer.free);
  const price = props.priced && commonPrice(answers);
  const beyond = gestures.offersAt(target ?? id);
  const newEvents = beyond.filter(
    (offer) => offer.label !== props.title || isFinal(offer) || offer.short,
  );
  const outcomes = beyond.length <= MOST_OUTCOMES ? newEvents : [];
  const footer = (outcomes.length > 0 || reason) && (
    <>
      {outcomes.map((offer) => (
        <Outcome key={offer.move} offer={offer} />
      ))}
      {reason && (
        <p class="gc-reason">
          <Sentence table={table} text={reason.cause} /> {reason.rule && `(${reason.rule})`}
        </p>
      )}
    </>
  );
  const glow = offers.some((offer) => glows(offer, table.offers.value))
    ? "glow"
    : offers.length
      ? "usable"
      : "";
  const described = (below?: ComponentChildren) => (
    <CruiseContext.Provider value={{ table, gestures }}>
      <Tip title={props.title} footer={below}>
        {props.about}
      </Tip>
    </CruiseContext.Provider>
  );
  const queued = props.leadsTo && target !== id ? [props.leadsTo] : [];
  const spoken = props.spoken ?? props.title;
  function press(element: Element) {
    if (target || chosen) gestures.touch(target ?? id, element, queued);
    else if (!gestures.sending.value)
      void askWhyNot(table, element, [...gestures.touched.value, id || "rival"], described());
  }
  return (
    <button
      type="button"
      class={`gc-spot ${props.class ?? ""} ${glow} ${answers.length ? "due" : ""} ${chosen ? "chosen" : ""}`}
      data-spot={id || undefined}
      data-touches={touches || undefined}
      data-place={props.place}
      data-piece={props.piece}
      data-title={props.title}
      aria-disabled={!target && !chosen}
      aria-pressed={chosen || undefined}
      tabindex={target || chosen || reason || props.alwaysTabStop ? 0 : -1}
      onClick={(event) => press(event.currentTarget)}
      onKeyDown={toNearbySpot}
      {...tip(described(footer))}
    >
      {spoken && <ScreenReaderText text={`${spoken}.`} />}
      {props.children}
      {price && <CostAndGain offer={price} class="gc-tag" />}
      {answers.length > 0 && answers.every(isFinal) && <NoUndoMark />}
    </button>
  );
}
