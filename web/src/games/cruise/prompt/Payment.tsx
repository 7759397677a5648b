import { useState } from "preact/hooks";
import { tip } from "../../../ui/tooltip";
import { showWhyNot } from "../../../ui/whyNot";
import { amountOf } from "../company/Holding";
import type { CruiseOffer, Resource } from "../generated/views";
import { useCruise } from "../model/context";
import { amountsIn, verbOf } from "../model/routes";
import { amountsOf, goodsInWords, RESOURCES } from "../model/words";
import { Amount, Amounts } from "../parts/Amount";
import { Info } from "../parts/Spot";
import { Option, useDecidingPlayer } from "./pickers";

const MOST_SIDE_BY_SIDE = 6;

const paid = (way: CruiseOffer, resource: Resource) => amountsIn(way.move)[resource] ?? 0;

/** The way to pay nearest to `from` that uses more, or less, of one resource. */
function neighbour(
  ways: readonly CruiseOffer[],
  from: CruiseOffer,
  resource: Resource,
  direction: number,
): CruiseOffer | undefined {
  const distance = (way: CruiseOffer) =>
    RESOURCES.reduce((sum, each) => sum + Math.abs(paid(way, each) - paid(from, each)), 0);
  return ways
    .filter((way) => paid(way, resource) === paid(from, resource) + direction)
    .toSorted((one, other) => distance(one) - distance(other))[0];
}

function PaymentOption({ way, verb }: { way: CruiseOffer; verb: string }) {
  return (
    <Option id={way.move.replaceAll(" ", ":")} title={`Pay ${goodsInWords(amountsIn(way.move))}`}>
      <Amounts goods={amountsIn(way.move)} size={20} />
      {verb}
    </Option>
  );
}

function PaymentSteppers({
  ways,
  first,
  verb,
}: {
  ways: CruiseOffer[];
  first: CruiseOffer;
  verb: string;
}) {
  const { table } = useCruise();
  const [wanted, setWanted] = useState("");
  const way = ways.find(({ move }) => move === wanted) ?? first;
  const step = (resource: Resource, direction: number) => {
    const next = neighbour(ways, way, resource, direction);
    const change = `${direction > 0 ? "more" : "less"} ${resource}`;
    const cause =
      direction < 0 && paid(way, resource) === 0
        ? `This payment has no ${resource} in it.`
        : `With what you hold, no way to pay what is due uses one ${change}.`;
    return (
      <button
        type="button"
        class="btn round"
        aria-label={`Pay ${change}`}
        aria-disabled={!next}
        onClick={({ currentTarget }) =>
          next ? setWanted(next.move) : showWhyNot(table, currentTarget, { cause, rule: null })
        }
        {...tip(!next && cause)}
      >
        {direction > 0 ? "+" : "−"}
      </button>
    );
  };
  return (
    <>
      {RESOURCES.map((resource) => (
        <span key={resource} class="gc-stepper">
          {step(resource, -1)}
          <Info title={`${paid(way, resource)} ${resource}`}>
            <Amount good={resource} amount={paid(way, resource)} size={20} />
          </Info>
          {step(resource, 1)}
        </span>
      ))}
      <PaymentOption way={way} verb={verb} />
    </>
  );
}

/** The ways to pay what is due, or what to do when there is none yet. */
export function Payment({ verb }: { verb: string }) {
  const { table, view } = useCruise();
  const ways = table.offers.value.filter((offer) => verbOf(offer) === "pay");
  const [first] = ways;
  const due = view.prompt?.due ?? {};
  const player = useDecidingPlayer();
  const held = Object.fromEntries(
    amountsOf(due).flatMap(([good]) =>
      good === "resources" || good === "funding" ? [] : [[good, amountOf(player, good).amount]],
    ),
  );
  if (!first)
    return (
      <p class="gc-short">
        <Info title={`Due: ${goodsInWords(due)}`}>
          <Amounts goods={due} size={22} />
        </Info>
        {amountsOf(held).length > 0 && `You hold ${goodsInWords(held)}. `}Make up the rest with
        whatever glows: a card, your reputation or a technology.
      </p>
    );
  if (ways.length > MOST_SIDE_BY_SIDE)
    return <PaymentSteppers ways={ways} first={first} verb={verb} />;
  return ways.map((way) => <PaymentOption key={way.move} way={way} verb={verb} />);
}
