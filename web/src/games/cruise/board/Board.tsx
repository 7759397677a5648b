import { useState } from "preact/hooks";
import { Scenery } from "../art/Scenery";
import type { AreaView, Reach } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { shape } from "../model/layoutMode";
import { Link, Technology } from "./areas";
import { Network } from "./BoardAsText";
import { Island } from "./Location";
import { standingAt, TALL, WIDE } from "./ring";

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
  const ring = shape.value === "phone" ? TALL : WIDE;
  const preview = view.placements[pointedAt];
  const reach = preview ?? view.turn.reach;
  // Links show the viewer's fees, which say nothing of a rival's way across.
  const crossings = (view.seat ?? view.turn.seat) === view.turn.seat ? reach : {};
  return (
    <section class="gc-board" aria-label="Main board">
      <Scenery />
      <Network />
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
            class={`gc-island at-${index}`}
            style={standingAt(entry(ring.locations, index))}
            onPointerEnter={() => pointAt(location.id)}
            onPointerLeave={() => pointAt("")}
            onFocusIn={() => pointAt(location.id)}
            onFocusOut={() => pointAt("")}
          >
            <Island location={location} index={index} reach={reach} previewing={!!preview} />
          </div>
        ))}
        {view.links.map((link, index) => (
          <div
            key={link.id}
            class={`gc-link at-${index} ${linkState(link, crossings)}`}
            style={standingAt(entry(ring.links, index).at)}
          >
            <Link area={link} crossable={linkState(link, crossings) === "free"} />
          </div>
        ))}
      </div>
    </section>
  );
}
