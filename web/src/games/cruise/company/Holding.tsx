import { Good } from "../art/icons";
import type { PlayerView } from "../generated/views";
import { usePlayer } from "../model/context";
import { amountInWords, counted, upTo } from "../model/words";
import { Info } from "../parts/Spot";

const MOST_WINGS = 4;

const USES = {
  vp: "Victory points so far. The most at the end wins.",
  money: "Pays for segments, developments, experts, supplies and fees.",
  ads: "Ads bring guests aboard, and sell them excursions at destinations.",
  reputation: "Lowers fees and scores at the end. It can be cashed in once a turn.",
  cards: "Agenda cards in hand.",
  food: "A launch needs 1 per guest and 1 for the pilot.",
  oxygen: "A launch needs 1 per segment.",
  fuel: "A launch needs the fuel shown on its cruise.",
};

export type Held = keyof typeof USES;

export function amountOf(player: PlayerView, good: Held): { amount: number; limit?: number } {
  if (good === "cards") return { amount: player.hand_size };
  if (good === "food" || good === "oxygen" || good === "fuel")
    return player.storage.find(({ resource }) => resource === good) ?? { amount: 0 };
  return { amount: player[good] };
}

/** How much of one good a player has. */
export function Holding({ seat, good, size }: { seat: number; good: Held; size: number }) {
  const { amount, limit } = amountOf(usePlayer(seat), good);
  return (
    <Info
      class="gc-holding"
      place={`${good}:${seat}`}
      title={amountInWords(good, amount)}
      about={USES[good]}
    >
      <Good good={good} size={size} />
      <b key={amount}>{amount}</b>
      {limit && <small>/{limit}</small>}
    </Info>
  );
}

export function Wings({ seat, size = 13 }: { seat: number; size?: number }) {
  const { wings } = usePlayer(seat);
  return (
    <Info
      class="gc-wings"
      title={counted(wings, "wing")}
      about="Each goal adds a wing. Annual meetings score wings times cubes."
    >
      {upTo(MOST_WINGS).map((wing) => (
        <span key={wing} class={wing < wings ? "earned" : ""}>
          <Good good="wing" size={size} />
        </span>
      ))}
    </Info>
  );
}
