import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { SOUNDS } from "../../../ui/sounds";
import { playEffect } from "../../../ui/speaker";
import { useTable } from "../model/table";
import type { BuildController } from "./BuildController";

/** Placing a tile is no event, so this follows the builder's own ship as it is drawn. */
export function useClampSound(controller: BuildController): void {
  const table = useTable();
  useEffect(() => {
    const tiles = computed(() => controller.state.parts.length);
    let before = tiles.peek();
    return tiles.subscribe((now) => {
      const own = table.seat.peek() !== null && !table.catchingUp?.peek();
      if (own && now === before + 1) playEffect(SOUNDS.clamp);
      before = now;
    });
  }, [controller, table]);
}
