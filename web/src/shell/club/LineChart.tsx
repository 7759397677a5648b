/** Figures over time, with one step along for each. */

import { signed } from "../../ui/words";
import { dayAt } from "./words";

const GRID_STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_GRID_LINES = 4;
const MOST_DOTS = 30;

/** Round figures from above the highest value to below the lowest. */
function gridOf(values: number[], least: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const fits = (step: number) => step >= least && high - low < step * (MOST_GRID_LINES - 1);
  const step = GRID_STEPS.find(fits) ?? high - low;
  const [bottom, top] = [Math.ceil(low / step) - 1, Math.floor(high / step) + 1];
  return Array.from({ length: top - bottom + 1 }, (_, line) => (top - line) * step);
}

interface Props {
  /** Two or more. */
  values: number[];
  /** The moments of the first and the last. */
  span: [number, number];
  leastStep: number;
  summary: string;
}

export function LineChart({ values, span, leastStep, summary }: Props) {
  const grid = gridOf(values, leastStep);
  const [top, bottom] = [Math.max(...grid), Math.min(...grid)];
  const down = (value: number) => (100 * (top - value)) / (top - bottom);
  const points = values.map((value, step) => [(100 * step) / (values.length - 1), down(value)]);
  const [first, last] = span.map(dayAt);
  return (
    <div class="club-chart" role="img" aria-label={summary}>
      <div>
        {grid.map((value) => (
          <span key={value} style={{ top: `${down(value)}%` }}>
            {signed(value)}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={grid.map((value) => `M0 ${down(value)}H100`).join("")} />
          <path class="area" d={`M0 100L${points.join("L")}V100z`} />
          <path class="line" d={`M${points.join("L")}`} />
          <path
            class="dots"
            d={points
              .slice(points.length > MOST_DOTS ? -1 : 0)
              .map((point) => `M${point}h0`)
              .join("")}
          />
        </svg>
      </div>
      <p>
        <span>{first}</span>
        {last !== first && <span>{last}</span>}
      </p>
    </div>
  );
}
