/** Dims the table except for what a step mentions, and points at the next thing to touch. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Guide, Target } from "../../contract/guide";

/** Elements move without notice, so their positions are polled. */
const POLL_MS = 100;
/**
 * A new target is scrolled into view for this many polls. After that the learner may scroll away.
 */
const SCROLLING_POLLS = 5;
const MARGIN = 5;
const ARROW_ROOM = 44;

interface Highlight {
  x: number;
  y: number;
  width: number;
  height: number;
  kind: "undimmed" | "mentioned" | "touch";
}

const isShown = (element: Element) => element.getBoundingClientRect().width > 0;
const find = ({ selector }: Target) => [...document.querySelectorAll(selector)].find(isShown);

const tabOf = ({ tab }: Target) =>
  document.querySelector<HTMLElement>(`.ui-stage > nav [data-tab="${tab}"]`) ?? undefined;

function bringIntoView(target: Target): void {
  const element = find(target);
  if (element) element.scrollIntoView({ block: "nearest", inline: "nearest" });
  else tabOf(target)?.click();
}

/** The element's box, clipped to the visible part of the scrolling area. */
function highlightOf(element: Element, kind: Highlight["kind"]): Highlight[] {
  const box = element.getBoundingClientRect();
  const frame = element.closest("main");
  const { top, bottom } = frame && isShown(frame) ? frame.getBoundingClientRect() : box;
  const [from, to] = [Math.max(box.top, top), Math.min(box.bottom, bottom)];
  const [width, height] = [box.width + 2 * MARGIN, to - from + 2 * MARGIN];
  return to > from ? [{ x: box.x - MARGIN, y: from - MARGIN, width, height, kind }] : [];
}

interface Props {
  guide: Guide;
  show: readonly string[];
  move: string | null;
  dim: boolean;
}

function useHighlights({ guide, show, move }: Props): Highlight[] {
  const [lights, setHighlights] = useState<Highlight[]>([]);
  useLayoutEffect(() => {
    let [sought, polls, drawn] = ["", 0, ""];
    let pointed: Element | undefined;
    function poll() {
      const shown = show.map(guide.named);
      const due = move ? guide.controlFor(move) : undefined;
      const main = due ?? shown[0];
      if (main && main.selector !== sought) [sought, polls] = [main.selector, 0];
      if (main && polls < SCROLLING_POLLS) {
        // A prompt's button is on every tab, so the tab can be the one with the part that is
        // mentioned.
        for (const target of main.tab || !shown[0] ? [main] : [shown[0], main])
          bringIntoView(target);
      }
      const next = due && (find(due) ?? tabOf(due));
      if (next !== pointed) {
        pointed?.removeAttribute("data-pointed");
        next?.setAttribute("data-pointed", "");
        pointed = next;
      }
      const lit = (targets: readonly Target[], kind: Highlight["kind"]) =>
        targets.map(find).flatMap((each) => (each && each !== next ? highlightOf(each, kind) : []));
      const now = [
        ...lit(guide.neverDimmed, "undimmed"),
        ...lit(shown, "mentioned"),
        ...(next ? highlightOf(next, "touch") : []),
      ];
      if (JSON.stringify(now) !== drawn) setHighlights(now);
      drawn = JSON.stringify(now);
    }
    // A touch or a new move changes what is next, and the arrow should not lag behind.
    let frame = 0;
    function pollSoon() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(poll);
    }
    addEventListener("click", pollSoon, true);
    poll();
    pollSoon();
    const timer = setInterval(() => {
      polls++;
      poll();
    }, POLL_MS);
    return () => {
      removeEventListener("click", pollSoon, true);
      cancelAnimationFrame(frame);
      clearInterval(timer);
      pointed?.removeAttribute("data-pointed");
    };
  }, [guide, show, move]);
  return lights;
}

function Arrow({ highlight: { x, y, width, height }, top }: { highlight: Highlight; top: number }) {
  const below = y - ARROW_ROOM < top;
  const translate = `${x + width / 2}px ${below ? y + height : y}px`;
  return (
    <div class="lesson-arrow" style={{ translate, rotate: below ? "180deg" : "0deg" }}>
      <svg viewBox="0 0 30 34" aria-hidden="true">
        <path d="M9 2h12v14h7L15 32 2 16h7z" />
      </svg>
    </div>
  );
}

/** `top` is where the table begins. Touches go through to it. */
export function Spotlight(props: Props & { top: number }) {
  const highlights = useHighlights(props);
  const touched = highlights.find(({ kind }) => kind === "touch");
  const ringed = highlights.filter(({ kind }) => kind !== "undimmed");
  if (ringed.length === 0) return null;
  return (
    <div class="lesson-highlights" aria-hidden="true">
      <svg aria-hidden="true">
        <mask id="lesson-holes">
          <rect width="100%" height="100%" fill="#fff" />
          {highlights.map(({ kind, ...box }, at) => (
            <rect key={at} {...box} rx="12" />
          ))}
        </mask>
        {props.dim && <rect class="dimmer" width="100%" height="100%" mask="url(#lesson-holes)" />}
        {ringed.map(({ kind, ...box }, at) => (
          <rect key={at} {...box} rx="12" class={kind} />
        ))}
      </svg>
      {touched && <Arrow highlight={touched} top={props.top} />}
    </div>
  );
}
