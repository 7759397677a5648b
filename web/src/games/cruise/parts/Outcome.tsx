import { Sentence } from "../../../ui/Log";
import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { StatusMark } from "../art/icons";
import type { CruiseOffer, GoodsView } from "../generated/views";
import { useCruise } from "../model/context";
import { isFinal } from "../model/gestures";
import { amountsOf, goodsInWords } from "../model/words";
import { Amount } from "./Amount";

/** What a move costs and gives. */
export function CostAndGain({ offer, class: kind = "" }: { offer: CruiseOffer; class?: string }) {
  const said = (verb: string, goods: GoodsView) =>
    amountsOf(goods).length > 0 && <ScreenReaderText text={`${verb} ${goodsInWords(goods)}.`} />;
  return (
    <span class={`gc-goods ${kind}`}>
      {said("Costs", offer.cost)}
      {said("Gives", offer.gain)}
      {amountsOf(offer.cost).map(([good, amount]) => (
        <Amount key={good} good={good} amount={`−${amount}`} class="cost" />
      ))}
      {amountsOf(offer.gain).map(([good, amount]) => (
        <Amount key={good} good={good} amount={`+${amount}`} class="gain" />
      ))}
    </span>
  );
}

export function NoUndoMark() {
  return (
    <span class="gc-final">
      <StatusMark is="final" size={15} />
    </span>
  );
}

/** A move in words, with all its consequences. */
export function Outcome({ offer }: { offer: CruiseOffer }) {
  const { table } = useCruise();
  return (
    <span class="gc-outcome">
      <span>
        <Sentence table={table} text={offer.label} />
      </span>
      <CostAndGain offer={offer} />
      {offer.short && <small>You will need a card or a cash-in to pay.</small>}
      {isFinal(offer) && (
        <small>
          <StatusMark is="final" size={13} /> This cannot be undone.
        </small>
      )}
    </span>
  );
}
