/** The ring as text, for those who cannot see its drawing. */

import { Sentence } from "../../../ui/Log";
import { capitalised, listed } from "../../../ui/words";
import type { AreaView, LocationView } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { ownerName } from "../model/words";
import { occupantText } from "./Location";

function LocationText({ id, actions, worker }: LocationView) {
  const { table, catalogue } = useCruise();
  const names = actions.map((action) => entry(catalogue.actions, action).name);
  return (
    <li>
      {entry(catalogue.locations, id)}: {listed(names)}.{" "}
      <Sentence table={table} text={occupantText(worker, false)} />
    </li>
  );
}

function LinkText({ id, owners, access, fee }: AreaView) {
  const { table, catalogue } = useCruise();
  const builders = listed(owners.map((owner) => ownerName(table, owner)));
  return (
    <li>
      {capitalised(entry(catalogue.areas, id))}: {builders ? `built by ${builders}` : "not built"}.
      {access === "rent" && ` The fee is ${fee}.`}
    </li>
  );
}

export function BoardAsText() {
  const { locations, links } = useCruise().view;
  return (
    <ol class="sr-only" aria-label="Places and links, around the ring">
      {locations.flatMap((location, index) => [
        <LocationText key={location.id} {...location} />,
        <LinkText key={`after ${location.id}`} {...entry(links, index)} />,
      ])}
    </ol>
  );
}
