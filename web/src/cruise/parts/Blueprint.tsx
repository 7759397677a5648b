import { listed } from "../../ui/words";
import { Badge } from "../art/icons";
import { entry, useCruise } from "../context";
import { Spot } from "../touch/Spot";
import { Amount } from "./Amount";

export function Blueprint({ id }: { id: string }) {
  const { name, icons, cost, vp } = entry(useCruise().catalogue.blueprints, id);
  return (
    <Spot
      id={`blueprint:${id}`}
      piece={`blueprint:${id}`}
      class="gc-blueprint"
      title={name}
      spoken={`${name}: ${cost} money, ${vp} VP`}
      about={`A segment for ${listed(icons)} guests. It costs ${cost} money to build and scores ${vp} VP at the end.`}
      priced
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
