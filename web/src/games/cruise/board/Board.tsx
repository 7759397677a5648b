import { useState } from "preact/hooks";
import { Scenery } from "../art/Scenery";
import type { AreaView, Reach } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { layoutMode } from "../model/layoutMode";
import { Link, Technology } from "./areas";
import { BoardAsText } from "./BoardAsText";
import { Location } from "./Location";
import { positionStyle, TALL, WIDE } from "./ring";

function linkState(link: AreaView, reach: Record<string, Reach>) {
  if (link.owners.length === 0) return "unbuilt";
  const uses = Object.values(reach).filter(({ links }) => links.includes(link.id));
  if (uses.length === 0) return "idle";
  return uses.every(({ fee }) => fee > 0) && link.fee > 0 ? "rented" : "free";
}

/** The technologies and the ring. Pointing at a location shows what a worker would reach. */
export function Board() {
  const { view } = useCruise();
  const [pointedAt, pointAt] = useState("");
  const ring = layoutMode.value === "phone" ? TALL : WIDE;
  const preview = view.placements[pointedAt];
  const reach = preview ?? view.turn.reach;
  // Links show the viewer's fees, so they are not highlighted during a rival's turn.
  const crossings = (view.seat ?? view.turn.seat) === view.turn.seat ? reach : {};
  return (
    <section class="gc-board" aria-label="Main board">
      <Scenery />
      <BoardAsText />
      <div class="gc-technologies">
        {view.technologies.map((area) => (
          <Technology key={area.id} area={area} />
        ))}
      </div>
      <div class="gc-ring" data-place="bank">
        <svg class="gc-rails" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {view.links.map((link, index) => (
            <g key={link.id} class={linkState(link, crossings)}>
              <path d={entry(ring.links, index).rail} />
              <path d={entry(ring.links, index).rail} />
            </g>
          ))}
        </svg>
        {view.locations.map((location, index) => (
          <div
            key={location.id}
            class={`gc-location-box at-${index}`}
            style={positionStyle(entry(ring.locations, index))}
            onPointerEnter={() => pointAt(location.id)}
            onPointerLeave={() => pointAt("")}
            onFocusIn={() => pointAt(location.id)}
            onFocusOut={() => pointAt("")}
          >
            <Location location={location} index={index} reach={reach} previewing={!!preview} />
          </div>
        ))}
        {view.links.map((link, index) => (
          <div
            key={link.id}
            class={`gc-link at-${index} ${linkState(link, crossings)}`}
            style={positionStyle(entry(ring.links, index).at)}
          >
            <Link area={link} crossable={linkState(link, crossings) === "free"} />
          </div>
        ))}
      </div>
    </section>
  );
}
