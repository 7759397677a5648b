import { useLayoutEffect, useRef } from "preact/hooks";
import { keepBeside, showOnTop } from "../../../ui/popover";
import { RuleLink } from "../../../ui/RuleLink";
import { hideTip } from "../../../ui/tooltip";
import { Worker } from "../art/pieces";
import type { CruiseOffer } from "../generated/views";
import { useCruise } from "../model/context";
import { Outcome } from "./Outcome";

function WorkerIcon({ offer }: { offer: CruiseOffer }) {
  const { seat } = useCruise().view;
  const kind = offer.move.split(" ").find((word) => word === "worker" || word === "expert");
  if (!kind || seat === null) return null;
  return <Worker owner={seat} expert={kind === "expert"} size={22} />;
}

/** A menu beside the spot just touched, for choosing among its moves. */
export function MoveMenu({ anchor }: { anchor: Element }) {
  const { table, gestures } = useCruise();
  const refusal = gestures.abilityRefusal();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = box.current;
    if (!menu) return;
    hideTip();
    const hide = showOnTop(menu);
    menu.querySelector("button")?.focus();
    const release = keepBeside(anchor, menu);
    const closeOutside = ({ target }: Event) => {
      if (![menu, anchor].some((part) => part.contains(target as Node))) gestures.cancel();
    };
    addEventListener("pointerdown", closeOutside);
    return () => {
      removeEventListener("pointerdown", closeOutside);
      if (menu.matches(":focus-within")) (anchor as HTMLElement).focus({ preventScroll: true });
      release();
      hide();
    };
  }, [anchor, gestures]);
  const title = anchor.getAttribute("data-title") ?? "";
  return (
    <div ref={box} class="gc-menu" popover="manual" role="dialog" aria-label={title}>
      <strong>{title}</strong>
      {gestures.ahead.value.made.map((offer) => (
        <button
          key={offer.move}
          type="button"
          data-move={offer.move}
          onClick={() => gestures.play(offer)}
        >
          <WorkerIcon offer={offer} />
          <Outcome offer={offer} />
        </button>
      ))}
      {refusal && (
        <p class="gc-reason">
          Not for its ability: {refusal.cause}{" "}
          {refusal.rule && <RuleLink table={table} rule={refusal.rule} />}
        </p>
      )}
    </div>
  );
}
