import { Spoken } from "../../../ui/ScreenReaderText";
import { SeatName, seatColour } from "../../../ui/seats";
import { CardPile } from "../art/CardPile";
import { Badge, Glyph } from "../art/glyphs";
import { Box, FIT, MUTED, Pic, Put } from "../art/primitives";
import { Card } from "../flight/Card";
import type { YardView } from "../generated/views";
import { inForce, useTable } from "../model/table";
import { Action, Key, Panel, Rule } from "../parts/common";
import type { Bench } from "./BuildController";

interface Props {
  bench: Bench;
  yard: YardView;
}

export function Piles({ bench, yard }: Props) {
  const table = useTable();
  if (bench.learning) {
    return (
      <Panel title="Learning flight" note={<Rule id="GT-24.7" />}>
        <p>
          There is no timer, and the cards stay hidden. Join pipes to pipes, point engines to the
          rear, and add cabins, cannons, batteries and holds. Mistakes are mended for free.
        </p>
      </Panel>
    );
  }
  const foreseen = inForce(table.view.value, "foresight");
  const hindrance = bench.idle ?? (bench.sketch.reading ? undefined : yard.blocked.read);
  return (
    <Panel
      title="Card piles"
      note={hindrance ?? (foreseen ? "They come in this order" : "Read what is coming")}
      class="piles"
    >
      <div>
        {[...yard.piles.entries()].map(([place, { size, reader, read }]) => {
          const taken = reader !== null && reader !== table.seat.value;
          const blocked = taken ? "Someone else is reading that pile." : hindrance;
          return (
            <Action
              key={place}
              class="pile"
              blocked={blocked}
              things={[`move:read ${place + 1}`]}
              help="These cards will all be in the flight. You cannot build while you read."
              onPress={() => bench.read(place + 1)}
            >
              <Spoken text={`Read pile ${place + 1}.`} />
              <Pic size={72} reach={40}>
                {reader === null ? (
                  <CardPile count={size} />
                ) : (
                  <>
                    <Box
                      at={[-27, -37, 54, 74, 7]}
                      fill="#0d1530"
                      edge={seatColour(reader)}
                      width={1.5}
                      dash="5 4"
                    />
                    <Put scale={1.6}>
                      <Glyph name="eye" colour={seatColour(reader)} width={1.6} />
                    </Put>
                  </>
                )}
                {reader === null && (read || blocked) && (
                  <Put x={28} y={-27}>
                    <Badge name={read ? "tick" : "lock"} fill={read ? FIT : MUTED} />
                  </Put>
                )}
              </Pic>
              <span class="row">
                {reader === null ? (
                  <span class="row" aria-hidden="true">
                    Pile <Key name={`${place + 1}`} />
                  </span>
                ) : (
                  <SeatName table={table} seat={reader} />
                )}
              </span>
            </Action>
          );
        })}
      </div>
    </Panel>
  );
}

/** The pile in hand. It covers the ship, but not the hourglass. */
export function Reading({ bench, yard }: Props) {
  const foreseen = inForce(useTable().view.value, "foresight");
  const place = yard.piles.findIndex((pile) => pile.cards);
  const cards = yard.piles[place]?.cards;
  if (!cards) return null;
  const first = yard.piles.slice(0, place).reduce((sum, { size }) => sum + size, 1);
  return (
    <section class="reading" aria-label={`Pile ${place + 1}`}>
      <div class="spread-out">
        {cards.map((id, at) => (
          <Card key={id} id={id} place={foreseen ? first + at : undefined} />
        ))}
      </div>
      <Action class="btn gold" hotkey={`${place + 1}`} onPress={() => bench.read(place + 1)}>
        Put the pile back
      </Action>
    </section>
  );
}
