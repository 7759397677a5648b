/** Where the regions and jobs lie. The map winds to and fro, so that it suits any screen. */

import type { JobSheet, MapRegion } from "../generated/campaign";

export interface Point {
  x: number;
  y: number;
}

/** Regions follow each other in lanes of `length`, which run across the screen or down it. */
export interface Shape {
  across: boolean;
  length: number;
  width: number;
  height: number;
}

export const DESK: Shape = { across: true, length: 3, width: 420, height: 320 };
export const TABLET: Shape = { across: false, length: 3, width: 380, height: 350 };
export const PHONE: Shape = { across: false, length: 99, width: 360, height: 370 };

export interface Layout {
  width: number;
  height: number;
  /** `corner` is one that the region's jobs leave free. */
  regions: { region: MapRegion; middle: Point; corner: Point }[];
  jobs: Map<string, Point & { job: JobSheet }>;
}

export function layOut(regions: MapRegion[], { across, length, width, height }: Shape): Layout {
  const layout: Layout = { width: 0, height: 0, regions: [], jobs: new Map() };
  for (const [number, region] of regions.entries()) {
    const [lane, step] = [Math.floor(number / length), number % length];
    const [back, odd] = [lane % 2 === 1, step % 2 === 1];
    const along = back ? length - 1 - step : step;
    const [column, row] = across ? [along, lane] : [lane, along];
    // Mirrored, so that each region begins where the one before it ends.
    const [flipX, flipY] = across ? [back, odd] : [odd, back];
    const at = (x: number, y: number): Point => ({
      x: (column + (flipX ? 100 - x : x) / 100) * width,
      y: (row + (flipY ? 92 - y : y) / 100) * height,
    });
    layout.regions.push({ region, middle: at(50, 48), corner: at(80, 14) });
    for (const job of region.jobs) layout.jobs.set(job.id, { ...at(job.x, job.y - 3), job });
    layout.width = Math.max(layout.width, (column + 1) * width);
    layout.height = Math.max(layout.height, (row + 1) * height);
  }
  return layout;
}

/** A gentle arc. */
export function route(from: Point, to: Point): string {
  const bend = 0.13;
  const x = (from.x + to.x) / 2 + (to.y - from.y) * bend;
  const y = (from.y + to.y) / 2 - (to.x - from.x) * bend;
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
}
