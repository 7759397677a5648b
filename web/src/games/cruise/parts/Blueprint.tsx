import { listed } from "../../../ui/words";
import { Badge } from "../art/icons";
import { entry, useCruise } from "../model/context";
import { verbOf } from "../model/routes";
import { Amount } from "./Amount";
import { Spot } from "./Spot";

/** These moves are free, and are chosen by what the blueprint would cost to build. */
const AT_PRINTED_PRICE = ["take", "scrap"];

export function Blueprint({ id }: { id: string }) {
  const { catalogue, gestures } = useCruise();
  const { name, icons, cost, vp } = entry(catalogue.blueprints, id);
  const offers = gestures.offersAt(`blueprint:${id}`);
  return (
    <Spot
      id={`blueprint:${id}`}
      piece={`blueprint:${id}`}
      class="gc-blueprint"
      title={name}
      spoken={`${name}: ${cost} money, ${vp} VP`}
      about={`A segment for ${listed(icons)} guests. It costs ${cost} money to build and scores ${vp} VP at the end.`}
      priced={!offers.some((offer) => AT_PRINTED_PRICE.includes(verbOf(offer)))}
    >
      <span class="gc-badges">
        {icons.map((type) => (
          <Badge key={type} type={type} />
        ))}
      </span>
      <b aria-hidden="true">{name}</b>
      <Amount good="money" amount={cost} size={14} />
      <Amount good="vp" amount={vp} size={14} />
    </Spot>
  );
}
