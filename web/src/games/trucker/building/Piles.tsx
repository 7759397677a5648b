import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { SeatName, seatColour } from "../../../ui/seats";
import { CardPile } from "../art/CardPile";
import { Badge, Glyph } from "../art/glyphs";
import { Box, FIT, MUTED, SvgIcon, Transform } from "../art/primitives";
import { Card } from "../flight/Card";
import type { YardView } from "../generated/views";
import { hasVariant, useTable } from "../model/table";
import { ActionButton, Key, Panel, Rule } from "../parts/common";
import type { BuildController } from "./BuildController";

interface Props {
  controller: BuildController;
  building: YardView;
}

export function Piles({ controller, building }: Props) {
  const table = useTable();
  if (table.attempt === "puzzle") {
    return (
      <Panel title="How to build">
        <p>
          There is no timer, and nothing to draw. A tile goes only where it fits. The one that you
          placed last can be moved until you take another.
        </p>
      </Panel>
    );
  }
  if (controller.learning) {
    return (
      <Panel title="Learning flight" note={<Rule id="GT-24.7" />}>
        <p>
          There is no timer, and the cards stay hidden. Join pipes to pipes, point engines to the
          rear, and add cabins, cannons, batteries and holds. Mistakes are mended for free.
        </p>
      </Panel>
    );
  }
  const foreseen = hasVariant(table.view.value, "foresight");
  const refusal =
    controller.whyIdle ?? (controller.state.reading ? undefined : building.blocked.read);
  return (
    <Panel
      title="Card piles"
      note={refusal ?? (foreseen ? "They come in this order" : "Read what is coming")}
      class="piles"
    >
      <div>
        {[...building.piles.entries()].map(([place, { size, reader, read }]) => {
          const taken = reader !== null && reader !== table.seat.value;
          const blocked = taken ? "Someone else is reading that pile." : refusal;
          return (
            <ActionButton
              key={place}
              class="pile"
              blocked={blocked}
              things={[`move:read ${place + 1}`]}
              help="These cards will all be in the flight. You cannot build while you read."
              onPress={() => controller.read(place + 1)}
            >
              <ScreenReaderText text={`Read pile ${place + 1}.`} />
              <SvgIcon size={72} reach={40}>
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
                    <Transform scale={1.6}>
                      <Glyph name="eye" colour={seatColour(reader)} width={1.6} />
                    </Transform>
                  </>
                )}
                {reader === null && (read || blocked) && (
                  <Transform x={28} y={-27}>
                    <Badge name={read ? "tick" : "lock"} fill={read ? FIT : MUTED} />
                  </Transform>
                )}
              </SvgIcon>
              <span class="row">
                {reader === null ? (
                  <span class="row" aria-hidden="true">
                    Pile <Key name={`${place + 1}`} />
                  </span>
                ) : (
                  <SeatName table={table} seat={reader} />
                )}
              </span>
            </ActionButton>
          );
        })}
      </div>
    </Panel>
  );
}

/** The pile in hand. It covers the ship, but not the hourglass. */
export function OpenPile({ controller, building }: Props) {
  const foreseen = hasVariant(useTable().view.value, "foresight");
  const place = building.piles.findIndex((pile) => pile.cards);
  const cards = building.piles[place]?.cards;
  if (!cards) return null;
  const first = building.piles.slice(0, place).reduce((sum, { size }) => sum + size, 1);
  return (
    <section class="open-pile" aria-label={`Pile ${place + 1}`}>
      <div class="spread-out">
        {cards.map((id, at) => (
          <Card key={id} id={id} place={foreseen ? first + at : undefined} />
        ))}
      </div>
      <ActionButton
        class="btn gold"
        hotkey={`${place + 1}`}
        onPress={() => controller.read(place + 1)}
      >
        Put the pile back
      </ActionButton>
    </section>
  );
}
