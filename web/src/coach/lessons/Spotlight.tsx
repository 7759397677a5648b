/** Dims the table round what a step speaks of, and points at the next thing to touch. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Guide, Target } from "../../contract/guide";

/** The table moves by itself, so the light has to follow it. */
const LOOK_EVERY_MS = 100;
/** For so many looks a new target is brought into view. After that the learner may look about. */
const INSISTENT_LOOKS = 5;
const MARGIN = 5;
const ARROW_ROOM = 44;

interface Light {
  x: number;
  y: number;
  width: number;
  height: number;
  kind: "undimmed" | "spoken" | "touch";
}

const isShown = (element: Element) => element.getBoundingClientRect().width > 0;
const find = ({ selector }: Target) => [...document.querySelectorAll(selector)].find(isShown);

function tabOf({ tab }: Target): HTMLElement | undefined {
  const tabs = [...document.querySelectorAll<HTMLElement>(".ui-stage > nav button")];
  return tabs.find((each) => each.textContent?.toLowerCase() === tab?.toLowerCase());
}

function bringIntoView(target: Target): void {
  const element = find(target);
  if (element) element.scrollIntoView({ block: "nearest", inline: "nearest" });
  else tabOf(target)?.click();
}

/** The element's box, as far as the part of a phone's table that scrolls still shows it. */
function lightOn(element: Element, kind: Light["kind"]): Light[] {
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

function useLights({ guide, show, move }: Props): Light[] {
  const [lights, setLights] = useState<Light[]>([]);
  useLayoutEffect(() => {
    let [sought, looks, drawn] = ["", 0, ""];
    let pointed: Element | undefined;
    function look() {
      const shown = show.map(guide.named);
      const due = move ? guide.touching(move) : undefined;
      const main = due ?? shown[0];
      if (main && main.selector !== sought) [sought, looks] = [main.selector, 0];
      if (main && looks++ < INSISTENT_LOOKS) {
        // A button of the prompt is on every tab, which leaves the tab free for what is spoken of.
        for (const target of main.tab || !shown[0] ? [main] : [shown[0], main])
          bringIntoView(target);
      }
      const next = due && (find(due) ?? tabOf(due));
      if (next !== pointed) {
        pointed?.removeAttribute("data-pointed");
        next?.setAttribute("data-pointed", "");
        pointed = next;
      }
      const lit = (targets: readonly Target[], kind: Light["kind"]) =>
        targets.map(find).flatMap((each) => (each && each !== next ? lightOn(each, kind) : []));
      const now = [
        ...lit(guide.always, "undimmed"),
        ...lit(shown, "spoken"),
        ...(next ? lightOn(next, "touch") : []),
      ];
      if (JSON.stringify(now) !== drawn) setLights(now);
      drawn = JSON.stringify(now);
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      pointed?.removeAttribute("data-pointed");
    };
  }, [guide, show, move]);
  return lights;
}

function Arrow({ light: { x, y, width, height }, top }: { light: Light; top: number }) {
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
  const lights = useLights(props);
  const touched = lights.find(({ kind }) => kind === "touch");
  const ringed = lights.filter(({ kind }) => kind !== "undimmed");
  if (ringed.length === 0) return null;
  return (
    <div class="lesson-lights" aria-hidden="true">
      <svg aria-hidden="true">
        <mask id="lesson-holes">
          <rect width="100%" height="100%" fill="#fff" />
          {lights.map(({ kind, ...box }, at) => (
            <rect key={at} {...box} rx="12" />
          ))}
        </mask>
        {props.dim && <rect class="dusk" width="100%" height="100%" mask="url(#lesson-holes)" />}
        {ringed.map(({ kind, ...box }, at) => (
          <rect key={at} {...box} rx="12" class={kind} />
        ))}
      </svg>
      {touched && <Arrow light={touched} top={props.top} />}
    </div>
  );
}
