/** The server's exact fractions, made readable. */

export function valueOfFraction(fraction = "0"): number {
  const [above = 0, below = 1] = fraction.split("/").map(Number);
  return above / below;
}

/** Never rounds to 0% or 100% unless the share is exactly that. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 0 && share > 0) return "<1%";
  return rounded === 100 && share < 1 ? ">99%" : `${rounded}%`;
}

export function tenths(figure: number, plus = false): string {
  const size = Math.abs(figure).toFixed(1);
  if (Number(size) === 0) return size;
  return `${figure < 0 ? "−" : plus ? "+" : ""}${size}`;
}
