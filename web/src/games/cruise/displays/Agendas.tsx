import { Good } from "../art/icons";
import { entry, useCruise } from "../model/context";
import { counted, goodsInWords } from "../model/words";
import { Amounts } from "../parts/Amount";
import { Card, CardText } from "../parts/Card";
import { Panel } from "../parts/Panel";
import { Info, Spot } from "../parts/Spot";

function Discards() {
  const { view, catalogue } = useCruise();
  const [top, ...rest] = view.discards.toReversed();
  const deck = `The deck holds ${counted(view.deck_size, "card")}.`;
  if (!top)
    return (
      <Info title="The discard pile is empty" about={deck} place="discards">
        No discards
      </Info>
    );
  const { name, resource } = entry(catalogue.cards, top);
  const beneath = rest.map((card) => entry(catalogue.cards, card).name).join(", ");
  return (
    <Spot
      id={`card:${top}`}
      place="discards"
      class="gc-pill"
      title={`Top discard: ${name}`}
      spoken=""
      about={
        <>
          <CardText id={top} />
          <p class="gc-note">
            {beneath && `Beneath it: ${beneath}.`} {deck}
          </p>
        </>
      }
    >
      Discard: {name} <Good good={resource} size={13} />
    </Spot>
  );
}

export function Agendas() {
  const { view, catalogue } = useCruise();
  return (
    <Panel title="Agendas" note={<Discards />} class="gc-agendas">
      <ol data-place="agendas">
        {view.agendas.map((card, slot) => {
          const bonus = entry(catalogue.agenda_bonuses, slot);
          return (
            <li key={slot}>
              {card ? <Card id={card} shape="small" /> : <span class="gc-slot">Empty</span>}
              <Info
                title={`Slot bonus: ${goodsInWords(bonus)}`}
                about="Whoever refills the agendas gains it, if this slot is empty."
              >
                <Amounts goods={bonus} size={13} />
              </Info>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
