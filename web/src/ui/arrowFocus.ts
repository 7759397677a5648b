const DIRECTIONS: Record<string, readonly [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
/** Distance to the side counts this many times as much as distance ahead. */
const SIDEWAYS_COST = 2.5;

/**
 * A key handler that moves the focus to the nearest of `selector` in an arrow's direction. Tab
 * stops only at what can be used, so this is the keyboard's way to all the rest.
 */
export const arrowKeyFocus = (selector: string) => (event: KeyboardEvent) => {
  const [way, from] = [DIRECTIONS[event.key], event.currentTarget as Element];
  if (!way) return;
  const here = from.getBoundingClientRect();
  const others = [...(from.closest("dialog") ?? document).querySelectorAll<HTMLElement>(selector)];
  const ahead = others.flatMap((element) => {
    const box = element.getBoundingClientRect();
    const x = box.x + box.width / 2 - here.x - here.width / 2;
    const y = box.y + box.height / 2 - here.y - here.height / 2;
    const [along, across] = [x * way[0] + y * way[1], Math.abs(x * way[1] + y * way[0])];
    return box.width > 0 && along > 1 ? [{ element, cost: along + SIDEWAYS_COST * across }] : [];
  });
  event.preventDefault();
  ahead.toSorted((a, b) => a.cost - b.cost)[0]?.element.focus();
};
