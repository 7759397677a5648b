import type { GuestType } from "../../generated/cruise";
import { capitalised } from "../../ui/words";
import { Badge } from "../art/icons";
import { Guest } from "../art/pieces";
import { entry, useCruise } from "../context";
import { Amount, Amounts } from "../parts/Amount";
import { Panel } from "../parts/Panel";
import { Info, Spot } from "../touch/Spot";
import { counted, GUEST_TYPES, goodsInWords } from "../words";

const SOURCES = ["front", "middle", "back", "supply"];

function Waiting({ source, type, count }: { source: string; type: GuestType; count: number }) {
  const where = source === "supply" ? "in the supply" : `at the ${source} of the queue`;
  return (
    <Spot
      id={`guest:${source}:${type}`}
      class="gc-waiting"
      title={`${counted(count, `${type} guest`)} ${where}`}
      about={source === "supply" && "A type is sold from the supply only if none is in the queue."}
    >
      <Guest type={type} size={source === "supply" ? 16 : 21} />
      {count > 1 && source !== "supply" && <b>{count}</b>}
    </Spot>
  );
}

export function Queue() {
  const { view, catalogue } = useCruise();
  const countOf = (type: GuestType, section: number) =>
    view.queue[section]?.filter((guest) => guest === type).length ?? view.guest_supply[type] ?? 0;
  return (
    <Panel title="Guest queue" note="Ads per guest" class="gc-queue">
      <div class="gc-sections" data-place="queue">
        {SOURCES.map((source, section) => {
          const price = entry(catalogue.guest_prices, source);
          return (
            <div key={source} class={source}>
              <div class="gc-carpet">
                {GUEST_TYPES.filter((type) => countOf(type, section) > 0).map((type) => (
                  <Waiting key={type} source={source} type={type} count={countOf(type, section)} />
                ))}
              </div>
              <Info title={`${capitalised(source)}: ${counted(price, "ad")} per guest`}>
                {capitalised(source)} <Amount good="ads" amount={price} size={13} />
              </Info>
            </div>
          );
        })}
      </div>
      <div class="gc-bonuses">
        A day in space pays
        {GUEST_TYPES.map((type) => {
          const bonus = entry(view.guest_bonuses, type);
          return (
            <Info
              key={type}
              title={`${capitalised(type)} guests`}
              about={`On a day in space, each pays ${goodsInWords(bonus)} per ${type} icon on its ship.`}
            >
              <Badge type={type} size={15} />
              <Amounts goods={bonus} size={13} />
            </Info>
          );
        })}
      </div>
    </Panel>
  );
}
