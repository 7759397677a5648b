/** The ship as an SVG file that needs nothing else. */

import { render } from "preact";
import { inlineCachedImages } from "../art/CachedImage";
import { Defs } from "../art/Defs";
import { CREAM, Label, MUTED } from "../art/primitives";
import type { Study, Trials } from "../generated/ship_lab";
import { Grid } from "../ship/grid";
import { Ship } from "../ship/Ship";
import { captionOf, HeatMap } from "./HeatMap";
import { withOutsideSquares } from "./LabBoard";

const FOOT = 96;

export function shipAsSvg(study: Study, map: string, trials: Trials | null): string {
  const grid = new Grid(withOutsideSquares(study.board, study.parts));
  const [middle, below] = [grid.width * 50 - 14, grid.height * 100 + 84];
  const stage = document.createElement("div");
  render(
    <>
      <Defs />
      <Ship grid={grid} parts={study.parts} seat={0} label={`A class ${study.board.name} ship`}>
        <desc>{study.text}</desc>
        <HeatMap grid={grid} map={map} odds={study.odds} trials={trials} />
        <Label x={middle} y={below} size={24} fill={CREAM}>
          Class {study.board.name}
        </Label>
        {map !== "plain" && (
          <Label x={middle} y={below + 24} size={Math.min(15, grid.width * 2.6)} fill={MUTED}>
            {captionOf(map)}
          </Label>
        )}
      </Ship>
    </>,
    stage,
  );
  const ship = stage.querySelector(".ship") as SVGSVGElement;
  const [x, y, width, bare = 0] = (ship.getAttribute("viewBox") ?? "").split(" ").map(Number);
  const frame = { x, y, width, height: bare + FOOT + 8 };
  const sky = document.createElementNS(ship.namespaceURI, "rect");
  for (const [name, value] of Object.entries(frame)) sky.setAttribute(name, `${value}`);
  sky.setAttribute("fill", "var(--ground)");
  ship.prepend(...stage.querySelectorAll("defs"), sky);
  ship.setAttribute("viewBox", Object.values(frame).join(" "));
  ship.removeAttribute("style");
  inlineCachedImages(ship);
  const text = new XMLSerializer().serializeToString(ship);
  render(null, stage);
  const colours = getComputedStyle(document.documentElement);
  return text.replace(/var\((--[\w-]+)\)/g, (_, name) => colours.getPropertyValue(name));
}
