import { useEffect } from "preact/hooks";
import type { CruiseView } from "../generated/cruise";
import { Drawing, type DrawingName } from "./art/icons";
import { useCruise } from "./context";
import { kindOf } from "./touch/routes";

const TABS = {
  board: ["Board", "ring"],
  cruises: ["Cruises", "schedule"],
  market: ["Market", "blueprints"],
  you: ["You", "ship"],
  rivals: ["Rivals", "podium"],
} satisfies Record<string, [label: string, drawing: DrawingName]>;

export type Tab = keyof typeof TABS;

const HOMES: [Tab, string[]][] = [
  ["board", ["location", "action", "area"]],
  ["cruises", ["cruise", "guest"]],
  ["market", ["cockpit", "engine", "tank"]],
  ["you", ["row", "hire", "token", "ship", "stop", "upgrade"]],
];

/** The tab on which a spot lies; none for those of the prompt and the tray. */
function tabOf(spot: string, view: CruiseView): Tab | undefined {
  const [, id = ""] = spot.split(":");
  const kind = kindOf(spot);
  if (kind === "blueprint") return view.offer.includes(id) ? "market" : "you";
  if (kind === "card" && view.aside.includes(id)) return undefined;
  if (kind === "card") return view.hand.includes(id) ? "you" : "cruises";
  if (view.prompt?.kind === "funding") return undefined;
  return HOMES.find(([, kinds]) => kinds.includes(kind))?.[0];
}

/** A phone's tabs. They mark where the decision can be answered, and turn there by themselves. */
export function Tabs({ open, onOpen }: { open: Tab; onOpen: (tab: Tab) => void }) {
  const { view, gestures } = useCruise();
  const ahead = gestures.ahead.value;
  const spots = [...ahead.next].filter(([, offers]) => offers.some((offer) => !offer.free));
  const due = spots.flatMap(([spot]) => tabOf(spot, view) ?? []);
  useEffect(() => {
    const [first] = due;
    const fresh = view.prompt?.kind === "main" && gestures.touched.value.length === 0;
    if (first && (fresh || !due.includes(open))) onOpen(first);
    const frame = requestAnimationFrame(() => {
      const glowing = document.querySelector("main .open .glow");
      if (first) glowing?.scrollIntoView({ block: "nearest" });
    });
    return () => cancelAnimationFrame(frame);
  }, [ahead]);
  return (
    <nav class="gc-tabs" aria-label="Parts of the table">
      {Object.entries(TABS).map(([tab, [label, drawing]]) => (
        <button
          key={tab}
          type="button"
          class={due.includes(tab as Tab) ? "due" : ""}
          aria-current={tab === open}
          onClick={() => onOpen(tab as Tab)}
        >
          <Drawing name={drawing} size={24} />
          {tab === "you" && view.seat === null ? "Player" : label}
        </button>
      ))}
    </nav>
  );
}
