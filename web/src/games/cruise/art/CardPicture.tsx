import type { CardInfo } from "../generated/views";
import { CardDrawing } from "./icons";

const SKIES = {
  food: ["#2c6b5a", "#7fb069", "#173f3c"],
  oxygen: ["#2a5a9c", "#6db6dd", "#18305f"],
  fuel: ["#8e3a62", "#ec7a55", "#4a2350"],
};

/** A card's picture. Its sky takes the colour of the card's resource. */
export function CardPicture({ id, card }: { id: string; card: CardInfo }) {
  const [sky, glow, hills] = SKIES[card.resource];
  return (
    <svg class="gc-card-picture" viewBox="0 0 60 60" style={{ background: sky }} aria-hidden="true">
      <circle cx="30" cy="35" r="40" fill={glow} />
      <circle cx="30" cy="32" r="25" fill="#ffe9b8" />
      <path d="M-60 36Q5 40 20 60v40h-80zM120 30Q50 40 38 60v40h82z" fill={hills} />
      <CardDrawing id={id} x={30} y={32} size={34} />
    </svg>
  );
}
