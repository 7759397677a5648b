import type { Table } from "../../../contract/game";
import { nameOf } from "../../../ui/seats";
import { capitalised, listed } from "../../../ui/words";
import { NPC } from "../art/pieces";
import type { GoodsView, GuestType, Resource, Stop } from "../generated/views";

export type GoodName = keyof GoodsView;

export const RESOURCES: readonly Resource[] = ["food", "oxygen", "fuel"];
export const GUEST_TYPES: readonly GuestType[] = ["adventurous", "relaxing", "family"];

const SINGULAR: Partial<Record<GoodName, string>> = {
  ads: "ad",
  resources: "resource",
  cards: "card",
};

export const upTo = (count: number): number[] => [...Array(Math.max(0, count)).keys()];

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const amountsOf = (goods: GoodsView) => Object.entries(goods) as [GoodName, number][];

export function amountInWords(good: GoodName, amount: number): string {
  if (good === "funding") return `${amount} funding bonus${amount === 1 ? "" : "es"}`;
  const singular = SINGULAR[good];
  return singular ? counted(amount, singular) : `${amount} ${good === "vp" ? "VP" : good}`;
}

export const goodsInWords = (goods: GoodsView): string =>
  listed(amountsOf(goods).map(([good, amount]) => amountInWords(good, amount))) || "nothing";

export function stopName(stop: Stop): string {
  if (stop === "space") return "Day in space";
  return stop === "earth" ? "Back to Earth" : `${capitalised(stop)} destination`;
}

export const shipName = (id: string): string => id.replace("ship", "Ship ");

export const ownerName = (table: Table, owner: number): string =>
  owner === NPC ? "The NPC" : nameOf(table, owner);
