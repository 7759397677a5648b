import { seatColour } from "../../../ui/seats";
import { Art, CREAM, NIGHT } from "../art/Art";

const HAIR = "#5b2a3c";
const SKIN = "#e8ad82";

/** Rachel at her desk's window, in a blazer of her seat's colour. */
export function Portrait({ seat, size }: { seat: number; size: number }) {
  return (
    <Art grid={[64, 64]} size={size} class="gc-portrait">
      <path d="M0 0h64v64H0z" fill="#34306c" />
      <path d="M0 30h64v34H0z" fill="#a34a72" />
      <path d="M0 42h64v22H0z" fill="#ee8a62" />
      <path
        d="m54 12 1 3 3 1-3 1-1 3-1-3-3-1 3-1zM9 18l.7 2 2 .8-2 .7-.7 2-.7-2-2-.7 2-.8z"
        fill={CREAM}
      />
      <path d="M15 29C13 1 51 1 49 29c0 8 3 11 4 13-8 6-34 6-42 0 1-2 4-5 4-13" fill={HAIR} />
      <path d="M7 64c1-11 9-14 19-16h12c10 2 18 5 19 16z" fill={seatColour(seat)} />
      <path d="m26 47 6 17 6-17z" fill={CREAM} />
      <path d="M27.5 38h9v10L32 52l-4.5-4z" fill="#cf9068" />
      <path
        d="m25 48-4 7 5 1-2 2 6 6m9-16 4 7-5 1 2 2-6 6"
        fill="none"
        stroke={NIGHT}
        opacity=".45"
      />
      <path d="M20 25c0-16 24-16 24 0 0 12-6 18-12 18s-12-6-12-18" fill={SKIN} />
      <path d="M18 27C17 6 46 5 46 27c-4-2-7-6-8-10-4 5-13 8-20 10" fill={HAIR} />
      <path
        d="m23.5 26.5 5.5-.5m6 -.5 5.5-1"
        stroke={HAIR}
        stroke-width="1.2"
        stroke-linecap="round"
      />
      <circle cx="26.5" cy="29.5" r="1.5" fill={NIGHT} />
      <circle cx="37.5" cy="29.5" r="1.5" fill={NIGHT} />
      <path d="M27.5 36q5 1.5 9.5-.7-1.5 4-5 4t-4.5-3.3" fill="#b8364a" />
      <circle cx="20" cy="35" r="2" fill={CREAM} />
      <circle cx="44" cy="35" r="2" fill={CREAM} />
    </Art>
  );
}
