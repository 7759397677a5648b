/** The flight's cards: how many have been turned, and the one in play. */

import { Tip, tip } from "../../../ui/tooltip";
import { listed } from "../../../ui/words";
import { GlyphIcon } from "../art/glyphs";
import { range } from "../art/primitives";
import { Scene } from "../art/scenes";
import { hasVariant, useTable } from "../model/table";
import { count, numeral } from "../model/words";
import { Card } from "./Card";

const ARRIVAL = [
  "Journey's end",
  "Goods are sold and losses paid for. The marked connectors count against the best-looking ship.",
];

/** The title and text that stand in for a card, by stage. */
const BETWEEN: Record<string, string[]> = {
  check: ["Spot check", "Every ship is inspected. Whatever breaks a building rule must come off."],
  launch: [
    "Boarding",
    "Batteries are charged and cabins filled. Then the markers go on the track.",
  ],
  learning: ["Lift-off", "The learning flight has eight chosen cards, shuffled."],
  puzzle: ["Lift-off", "The shots come in the order that the puzzle tells."],
  foresight: ["Lift-off", "The piles are stacked in order, above one that nobody has seen."],
  flight: ["Lift-off", "The piles are shuffled into one deck, with a fourth that nobody has seen."],
};

export function CardInPlay() {
  const table = useTable();
  const view = table.view.value;
  const id = view.flight?.turned.at(-1);
  if (id !== undefined && view.stage === "flight")
    return <Card key={view.flight?.turned.length} id={id} live={view} />;
  const variant =
    table.attempt === "puzzle"
      ? "puzzle"
      : (["learning", "foresight"] as const).find((each) => hasVariant(view, each));
  const [title, text] = BETWEEN[(view.stage === "flight" && variant) || view.stage] ?? ARRIVAL;
  return (
    <article class="card" aria-label={title}>
      <Scene kind={view.stage in BETWEEN ? "open-space" : "planets"} />
      <header>
        <h2>{title}</h2>
      </header>
      <p>{text}</p>
    </article>
  );
}

export function Deck() {
  const { view, catalogue } = useTable();
  const { flight } = view.value;
  if (!flight)
    return (
      <section class="panel bar">
        <h2>Preparing for launch</h2>
      </section>
    );
  const { turned, cards, next_level, next_hard, known, upcoming } = flight;
  const titles = (upcoming?.filter((id) => id !== null) ?? known).map(
    (id) => catalogue.cards[id]?.title ?? "",
  );
  return (
    <section class="panel bar deck" aria-label="Adventure deck">
      <h2>
        {turned.length ? `Card ${turned.length} of ${cards}` : `${count(cards, "card")} ahead`}
      </h2>
      {known.length > 0 && (
        <button
          type="button"
          class="chip"
          {...tip(() => <Tip title="Still to come">{listed(titles)}</Tip>)}
        >
          <GlyphIcon name="eye" size={12} />
          {known.length} known
        </button>
      )}
      <ol>
        {range(cards).map((place) => {
          const card = catalogue.cards[turned[place] ?? -1];
          const now = place === turned.length - 1;
          const foreseen = catalogue.cards[upcoming?.[place - turned.length] ?? -1];
          const level = card?.level ?? (place === turned.length ? next_level : null);
          const hard = (card ?? foreseen)?.hard ?? (place === turned.length && next_hard);
          return (
            <li
              key={place}
              class={`${card && !now ? "past" : ""} ${hard ? "hard" : ""}`}
              aria-current={now}
              {...tip(
                (card ?? foreseen)?.title ??
                  (level
                    ? `Next is a ${hard ? "hard " : ""}level ${numeral(level)} card`
                    : "Face down"),
              )}
            >
              {card && !now ? (
                <GlyphIcon name="tick" size={12} />
              ) : foreseen ? (
                <GlyphIcon name="eye" size={14} />
              ) : (
                level && numeral(level)
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
