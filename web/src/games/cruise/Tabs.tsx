import { useLayoutEffect } from "preact/hooks";
import { reservedBottom } from "../../ui/Stage";
import { Drawing, type DrawingName } from "./art/icons";
import type { CruiseOffer, CruiseView, PromptKind } from "./generated/views";
import { useCruise } from "./model/context";
import { glows } from "./model/gestures";
import { kindOf } from "./model/routes";

const TABS = {
  board: ["Board", "ring"],
  cruises: ["Cruises", "schedule"],
  market: ["Market", "blueprints"],
  you: ["You", "ship"],
  rivals: ["Rivals", "podium"],
} satisfies Record<string, [label: string, drawing: DrawingName]>;

export type Tab = keyof typeof TABS;

const SPOT_KINDS_BY_TAB: [Tab, string[]][] = [
  ["board", ["location", "action", "area", "rent", "reputation"]],
  ["cruises", ["cruise", "guest"]],
  ["market", ["cockpit", "engine", "tank"]],
  ["you", ["row", "hire", "token", "ship", "stop", "upgrade"]],
];

/** Decisions whose spots are on the tray as well as on the table. */
const ON_THE_TRAY: readonly PromptKind[] = [
  "funding",
  "hire",
  "promote",
  "drop-token",
  "silo-take",
];

/** The tab on which a spot lies; none for those of the prompt and the tray. */
function tabOf(spot: string, view: CruiseView): Tab | undefined {
  const [, id = ""] = spot.split(":");
  const kind = kindOf(spot);
  if (kind === "blueprint") return view.offer.includes(id) ? "market" : "you";
  if (kind === "card" && view.aside.includes(id)) return undefined;
  if (kind === "card") return view.hand.includes(id) ? "you" : "cruises";
  if (view.prompt && ON_THE_TRAY.includes(view.prompt.kind)) return undefined;
  return SPOT_KINDS_BY_TAB.find(([, kinds]) => kinds.includes(kind))?.[0];
}

/** A phone's tabs. They mark where the decision can be answered, and switch there automatically. */
export function Tabs({ open, onOpen }: { open: Tab; onOpen: (tab: Tab) => void }) {
  const { table, view, gestures } = useCruise();
  const ahead = gestures.ahead.value;
  const tabsWith = (wanted: (offer: CruiseOffer) => boolean) =>
    [...ahead.next].flatMap(([spot, offers]) => (offers.some(wanted) && tabOf(spot, view)) || []);
  const due = tabsWith((offer) => !offer.free);
  const glowing = tabsWith((offer) => glows(offer, table.offers.value));
  useLayoutEffect(() => onOpen("board"), [view.turn.seat, view.round]);
  useLayoutEffect(() => {
    const [first] = due;
    const fresh = view.prompt?.kind === "main" && gestures.touched.value.length === 0;
    if (first && (fresh || !due.includes(open))) onOpen(first);
  }, [ahead]);
  // A tip or a hint opens after the decision has come, and takes room from the table.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (due[0]) document.querySelector("main .open .glow")?.scrollIntoView({ block: "nearest" });
    });
    return () => cancelAnimationFrame(frame);
  }, [ahead, reservedBottom.value]);
  return (
    <nav class="gc-tabs" aria-label="Parts of the table">
      {Object.entries(TABS).map(([tab, [label, drawing]]) => (
        <button
          key={tab}
          type="button"
          class={glowing.includes(tab as Tab) ? "due" : ""}
          data-tab={tab}
          aria-current={tab === open}
          onClick={() => onOpen(tab as Tab)}
        >
          <Drawing name={drawing} size={24} />
          {(tab === "you" && view.seat === null && "Player") ||
            (tab === "rivals" && view.rachel && "Rachel") ||
            label}
        </button>
      ))}
    </nav>
  );
}
