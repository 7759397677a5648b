/** The hint button of a game's page, and the bar that it opens. The bar is loaded on demand. */

import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { LiveTable } from "../../shell/live/LiveTable";
import { useLoaded } from "../../shell/status/loading";
import { Icon } from "../../ui/Icon";
import { tip } from "../../ui/tooltip";
import type { HintState } from "./hinting";

const Context = createContext<HintState | null>(null);

/** For a screen without hints that points at a move. */
export const PointedMove = createContext<string | null>(null);

export function useHintedMove(): string | null {
  const [hint, pointed] = [useContext(Context), useContext(PointedMove)];
  return hint?.due.value ?? pointed;
}

export const useHintOpen = (): boolean => useContext(Context)?.open.value ?? false;

function LoadedBar(props: { table: LiveTable; hintState: HintState }) {
  const { value } = useLoaded(() => import("./HintBar"));
  return value ? <value.HintBar {...props} /> : null;
}

/** Give it the seat as its key, so that a hint is closed when the screen passes to someone else. */
export function WithHints({ table, children }: { table: LiveTable; children: ComponentChildren }) {
  const [hintState] = useState<HintState>(() => ({ open: signal(false), due: signal(null) }));
  const allowed = table.summary.value.hints && table.seat.value !== null && !table.over.value;
  return (
    <Context.Provider value={allowed ? hintState : null}>
      {children}
      {allowed && hintState.open.value && <LoadedBar table={table} hintState={hintState} />}
    </Context.Provider>
  );
}

export function HintButton({ class: extra = "" }: { class?: string }) {
  const open = useContext(Context)?.open;
  if (!open) return null;
  return (
    <button
      type="button"
      class={`btn round ${open.value ? "gold" : extra}`}
      aria-label="Hint"
      aria-pressed={open.value}
      onClick={() => {
        open.value = !open.value;
      }}
      {...tip("Hint: what the hard bot would do in your place")}
    >
      <Icon name="hint" />
    </button>
  );
}
