import { CardPicture } from "../art/CardPicture";
import { Good } from "../art/icons";
import { entry, useCruise } from "../model/context";
import { verbOf } from "../model/routes";
import { Spot } from "./Spot";

export function CardText({ id }: { id: string }) {
  const card = entry(useCruise().catalogue.cards, id);
  return (
    <>
      <p>
        <em>{card.when}.</em> {card.text}
      </p>
      <p class="gc-note">
        Or play it for 1 {card.resource} <Good good={card.resource} size={13} />
      </p>
    </>
  );
}

/** An agenda card: upright with its gist, `small` with its name alone, or lying as a `strip`. */
export function Card({ id, shape }: { id: string; shape: "full" | "small" | "strip" }) {
  const { catalogue, gestures } = useCruise();
  const card = entry(catalogue.cards, id);
  const timely = gestures.offersAt(`card:${id}`).some((offer) => verbOf(offer) === "play");
  return (
    <Spot
      id={`card:${id}`}
      piece={`card:${id}`}
      class={`gc-card ${shape}`}
      title={card.name}
      spoken=""
      about={<CardText id={id} />}
      priced
    >
      <CardPicture id={id} card={card} />
      <span class="gc-card-resource">
        <Good good={card.resource} size={shape === "full" ? 16 : 12} />
      </span>
      <span class="gc-card-words">
        <b>{card.name}</b>
        {shape !== "small" && <span>{card.short}</span>}
        {shape === "full" && (timely ? <i>Play now</i> : <small>{card.when}</small>)}
      </span>
    </Spot>
  );
}
