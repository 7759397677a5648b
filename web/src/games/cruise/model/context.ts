import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Gestures } from "./gestures";
import type { CruiseTable } from "./table";

export const CruiseContext = createContext<{ table: CruiseTable; gestures: Gestures } | null>(null);

export function useCruise() {
  const found = useContext(CruiseContext);
  if (!found) throw new Error("This part belongs inside the Galactic Cruise page.");
  const { table, gestures } = found;
  return { table, gestures, view: table.view.value, catalogue: table.catalogue };
}

/** An entry that the engine promises is there, such as a card of the catalogue. */
export function entry<Value>(entries: Record<string, Value>, key: string): Value;
export function entry<Value>(entries: readonly Value[], key: number): Value;
export function entry(entries: object, key: string | number): unknown {
  if (!(key in entries)) throw new Error(`The game has no "${key}".`);
  return Reflect.get(entries, key);
}

export const usePlayer = (seat: number) => entry(useCruise().view.players, seat);
