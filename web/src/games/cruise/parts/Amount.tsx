import { Good } from "../art/icons";
import type { GoodsView } from "../generated/views";
import { amountsOf, type GoodName } from "../model/words";

interface Props {
  good: GoodName;
  amount: number | string;
  size?: number;
  class?: string;
}

/** Hidden from screen readers: whatever shows it also says it in words. */
export function Amount({ good, amount, size = 15, class: kind = "" }: Props) {
  return (
    <span class={`gc-amount ${kind}`} aria-hidden="true">
      {amount}
      <Good good={good} size={size} />
    </span>
  );
}

export function Amounts({ goods, size = 15 }: { goods: GoodsView; size?: number }) {
  return (
    <span class="gc-goods">
      {amountsOf(goods).map(([good, amount]) => (
        <Amount key={good} good={good} amount={amount} size={size} />
      ))}
    </span>
  );
}
