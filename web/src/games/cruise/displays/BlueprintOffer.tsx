import { entry, useCruise } from "../model/context";
import { Amount } from "../parts/Amount";
import { Blueprint } from "../parts/Blueprint";
import { Panel } from "../parts/Panel";
import { Info, Spot } from "../parts/Spot";

export function BlueprintOffer() {
  const { view, catalogue } = useCruise();
  const reset = (
    <Spot
      id="reset"
      class="gc-pill"
      title="Reset the offer"
      spoken="Reset the offer, for 1 reputation"
      about="Lose 1 reputation, discard any of these blueprints and deal new ones in their place."
    >
      <span aria-hidden="true">Reset</span> <Amount good="reputation" amount="−1" size={13} />
    </Spot>
  );
  return (
    <Panel title="Blueprints" note={reset} class="gc-offer">
      <ol data-place="offer">
        {view.offer.map((blueprint, slot) => {
          const surcharge = entry(catalogue.offer_surcharges, slot);
          return (
            <li key={slot}>
              {blueprint ? <Blueprint id={blueprint} /> : <span class="gc-slot" />}
              <Info
                title="Build straight from the offer"
                about={`From this slot, that costs ${surcharge} more money and 1 reputation.`}
              >
                <Amount good="money" amount={`+${surcharge}`} size={13} />
              </Info>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
