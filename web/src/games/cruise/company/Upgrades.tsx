import { capitalised } from "../../../ui/words";
import { StatusMark, StopIcon, typeColour, UpgradeDrawing } from "../art/icons";
import { entry, useCruise, usePlayer } from "../model/context";
import { GUEST_TYPES } from "../model/words";
import { Amount } from "../parts/Amount";
import { Panel } from "../parts/Panel";
import { Info, Spot } from "../parts/Spot";
import type { SeatProps } from "./CompanySummary";

export function Upgrades({ seat }: SeatProps) {
  const spaces = Object.entries(useCruise().catalogue.upgrades);
  const { upgrades, destination_vp: values } = usePlayer(seat);
  return (
    <Panel title="Upgrades" class="gc-upgrades">
      {GUEST_TYPES.map((type) => (
        <div key={type} style={{ "--type": typeColour(type) }}>
          <Info
            title={`${capitalised(type)} destinations: ${values[type]} VP per excursion`}
            about="A ship that stops at one may drop its token here. That unlocks an upgrade and adds 1 VP to every excursion."
          >
            <StopIcon stop={type} size={21} />
            <b>{capitalised(type)}</b>
            <Amount good="vp" amount={entry(values, type)} size={12} />
          </Info>
          {spaces.map(
            ([id, upgrade]) =>
              upgrade.type === type && (
                <Spot
                  key={id}
                  id={`upgrade:${id}`}
                  class={`gc-upgrade ${upgrades.includes(id) ? "owned" : ""}`}
                  title={upgrade.name + (upgrades.includes(id) ? " (unlocked)" : "")}
                  about={upgrade.text}
                >
                  <UpgradeDrawing id={id} size={19} />
                  {upgrades.includes(id) && <StatusMark is="yes" size={13} />}
                </Spot>
              ),
          )}
        </div>
      ))}
    </Panel>
  );
}
