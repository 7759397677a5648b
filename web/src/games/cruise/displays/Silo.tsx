import { Good } from "../art/icons";
import type { Resource } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { RESOURCES, upTo } from "../model/words";
import { Panel } from "../parts/Panel";
import { Spot } from "../parts/Spot";

function Tank({ resource }: { resource: Resource }) {
  const { view, catalogue, gestures } = useCruise();
  const level = entry(view.silo, resource);
  const drawing = view.prompt?.kind === "silo-take";
  const taken = drawing ? gestures.touched.value.filter((spot) => spot === `tank:${resource}`) : [];
  return (
    <Spot
      id={`tank:${resource}`}
      class={`gc-tank ${resource}`}
      title={`Silo: ${level} of ${catalogue.silo_top} ${resource}`}
      about="Gain Resources takes from the silo. Refill the Silo fills one tank, for money."
      priced={!drawing}
    >
      <Good good={resource} size={18} />
      <span class="gc-gauge">
        {upTo(catalogue.silo_top).map((step) => (
          <i
            key={step}
            class={step < level - taken.length ? "full" : step < level ? "taken" : ""}
          />
        ))}
      </span>
      <b aria-hidden="true">{level - taken.length}</b>
    </Spot>
  );
}

export function Silo() {
  return (
    <Panel title="Silo" note="Shared by all" class="gc-silo">
      <div data-place="silo">
        {RESOURCES.map((resource) => (
          <Tank key={resource} resource={resource} />
        ))}
      </div>
    </Panel>
  );
}
