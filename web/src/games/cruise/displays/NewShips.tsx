import { Rocket } from "../art/Rocket";
import type { DisplayShipView } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { goodsInWords } from "../model/words";
import { Amount, Amounts } from "../parts/Amount";
import { Panel } from "../parts/Panel";
import { Spot } from "../parts/Spot";

function NewShip({ id, cockpit, engine }: DisplayShipView) {
  const { catalogue } = useCruise();
  if (!cockpit || !engine) return <li class="gc-slot">Sold out</li>;
  const { vp, per, text } = entry(catalogue.cockpits, cockpit);
  const bonus = entry(catalogue.engines, engine);
  return (
    <li>
      <Spot
        id={`cockpit:${id}`}
        class="gc-new-ship"
        title={`New ship: ${vp} VP per ${per}`}
        about={`${text} It costs 5 VP at the end if it has never flown.`}
      >
        <Rocket colour="var(--coral)" segments={[]} slender />
        <Amount good="vp" amount={vp} size={13} /> <span aria-hidden="true">per {per}</span>
      </Spot>
      <Spot
        id={`engine:${id}`}
        standsFor={`cockpit:${id}`}
        class="gc-pill"
        title={`Engine bonus: ${goodsInWords(bonus)}`}
        about="Gained at once by whoever takes this ship."
      >
        <Amounts goods={bonus} size={12} />
      </Spot>
    </li>
  );
}

export function NewShips() {
  return (
    <Panel title="New ships" note="−5 VP until flown" class="gc-new-ships">
      <ol data-place="new-ships">
        {useCruise().view.ship_display.map((bay) => (
          <NewShip key={bay.id} {...bay} />
        ))}
      </ol>
    </Panel>
  );
}
