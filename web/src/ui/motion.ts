/** The speed setting, and the animation of pieces from one place to another. */

import { type ComponentChildren, render } from "preact";
import { stored } from "./stored";

const TEMPO = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export const TRAVEL_MS = 520;
const EASING = "cubic-bezier(.45, 0, .2, 1)";

export type Speed = keyof typeof TEMPO;
export const SPEEDS = Object.keys(TEMPO) as Speed[];
export const speed = stored<Speed>(
  "speed",
  (found) => SPEEDS.find((each) => each === found) ?? "normal",
);

speed.subscribe((now) => document.documentElement.style.setProperty("--tempo", `${TEMPO[now]}`));

/** A pause at the chosen speed. */
export const scaled = (ms: number): number => ms * TEMPO[speed.peek()];

/** A movement's duration at the chosen speed: none for those who ask for less motion. */
export function motionMs(ms: number): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : scaled(ms);
}

/** Runs once the next frame has been painted. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

const centre = (box: DOMRect) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;

/** A box above the page, to which the styles of the stage around `near` still apply. */
function floatingBox(near: Element): { layer: HTMLElement; box: HTMLElement } {
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = near.closest(".ui-stage")?.className ?? "";
  layer.style.display = "contents";
  layer.inert = true;
  const box = layer.appendChild(document.createElement("div"));
  box.className = "ui-flying";
  return { layer, box };
}

async function glide(layer: HTMLElement, box: HTMLElement, frames: Keyframe[], delay = 0) {
  const timing = { duration: motionMs(TRAVEL_MS), delay, easing: EASING, fill: "both" as const };
  await box.animate(frames, timing).finished;
  layer.remove();
}

/** Animates a temporary token, such as a coin paid, from one element to another. */
export async function flyToken(
  token: ComponentChildren,
  from: Element | null,
  to: Element | null,
  delayMs = 0,
): Promise<void> {
  const [start, end] = [from?.getBoundingClientRect(), to?.getBoundingClientRect()];
  if (!to || !start?.width || !end?.width || !motionMs(TRAVEL_MS)) return;
  const { layer, box } = floatingBox(to);
  render(token, box);
  const frames = [
    { translate: centre(start), opacity: 0 },
    { opacity: 1, offset: 0.05 },
    { opacity: 1, offset: 0.95 },
    { translate: centre(end), opacity: 0 },
  ];
  await glide(layer, box, frames, scaled(delayMs));
  render(null, box);
}

/** A copy of the piece that can stand outside its drawing, at the size it has on screen. */
function floatingCopy(piece: Element, size: DOMRect): Element {
  const copy = piece.cloneNode(true) as HTMLElement | SVGElement;
  for (const part of [copy, ...copy.querySelectorAll("[data-piece]")])
    part.removeAttribute("data-piece");
  Object.assign(copy.style, { transform: "none", color: getComputedStyle(piece).color });
  if (piece instanceof HTMLElement) {
    const [width, height] = [`${piece.offsetWidth}px`, `${piece.offsetHeight}px`];
    const scale = `${size.width / piece.offsetWidth}`;
    Object.assign(copy.style, { position: "static", margin: "0", width, height, scale });
    return copy;
  }
  let drawing = copy;
  if (piece instanceof SVGGraphicsElement && piece.ownerSVGElement) {
    const { x, y, width, height } = piece.getBBox();
    drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    drawing.append(copy);
  }
  Object.assign(drawing.style, {
    width: `${size.width}px`,
    height: `${size.height}px`,
    overflow: "visible",
  });
  return drawing;
}

function piecePositions(): Map<string | null, { piece: Element; box: DOMRect }> {
  const pieces = [...document.querySelectorAll("[data-piece]")];
  const measured = pieces.map((piece) => ({ piece, box: piece.getBoundingClientRect() }));
  const visible = measured.filter(({ box }) => box.width > 0);
  return new Map(visible.map((place) => [place.piece.getAttribute("data-piece"), place]));
}

const hasMoved = (a: DOMRect, b: DOMRect) =>
  Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2) > 3;

/** Makes a change, and then animates every `data-piece` element from its id's previous position. */
export function animateMoves(change: () => void): void {
  if (!motionMs(TRAVEL_MS) || document.hidden) {
    change();
    return;
  }
  const before = piecePositions();
  change();
  requestAnimationFrame(() => {
    const moving: Element[] = [];
    for (const [id, { piece, box: end }] of piecePositions()) {
      const start = before.get(id)?.box;
      if (!start || !hasMoved(start, end) || moving.some((outer) => outer.contains(piece)))
        continue;
      moving.push(piece);
      const { layer, box } = floatingBox(piece);
      box.append(floatingCopy(piece, end));
      piece.animate({ opacity: [0, 0] }, motionMs(TRAVEL_MS));
      void glide(layer, box, [
        { translate: centre(start), scale: start.width / end.width },
        { translate: centre(end), scale: 1 },
      ]);
    }
  });
}
