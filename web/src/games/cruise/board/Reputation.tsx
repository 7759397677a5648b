import { SeatMark } from "../../../ui/seats";
import { Good } from "../art/icons";
import type { ReputationSpace } from "../generated/views";
import { useCruise } from "../model/context";
import { amountInWords } from "../model/words";
import { Spot } from "../parts/Spot";

type Space = ReputationSpace & { number: number };

/** Runs of spaces that share their fee and VP. */
function bandsOf(track: readonly ReputationSpace[]) {
  const bands = new Map<string, Space[]>();
  track.forEach((space, number) => {
    const terms = `Fee ${space.fee} · ${space.vp} VP`;
    bands.set(terms, [...(bands.get(terms) ?? []), { ...space, number }]);
  });
  return [...bands];
}

function Step({ number, icon, fee, vp }: Space) {
  const { players } = useCruise().view;
  const seats = [...players.keys()].filter((seat) => players[seat]?.reputation === number);
  return (
    <Spot
      id={`reputation:${number}`}
      class="gc-step"
      title={`Reputation ${number}`}
      about={
        <>
          <p>
            Here a fee is {fee} money per development, and the end of the game pays {vp} VP.
          </p>
          <p class="gc-note">
            Once a turn, move back to cash in one kind of the icons that you cross.
            {icon && ` The step below this space holds ${amountInWords(icon, 1)}.`}
          </p>
        </>
      }
    >
      <span class={`gc-markers of-${seats.length}`}>
        {seats.map((seat) => (
          <span key={seat} data-piece={`reputation:${seat}`}>
            <SeatMark seat={seat} size={seats.length > 1 ? 13 : 28} />
          </span>
        ))}
      </span>
      <b aria-hidden="true">{number}</b>
      {icon && <Good good={icon} size={13} />}
    </Spot>
  );
}

export function Reputation() {
  const { view, catalogue } = useCruise();
  const mine = view.players[view.seat ?? -1]?.reputation;
  return (
    <section class="gc-reputation" aria-label="Reputation">
      <h2 class="ui-heading">Reputation</h2>
      {bandsOf(catalogue.reputation).map(([terms, spaces]) => (
        <div key={terms} class="gc-band" style={{ flexGrow: spaces.length }}>
          <p class={spaces.some(({ number }) => number === mine) ? "mine" : ""}>{terms}</p>
          <div>
            {spaces.map((space) => (
              <Step key={space.number} {...space} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
