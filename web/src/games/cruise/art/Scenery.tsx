import { CREAM } from "./Art";

const DUSK = ["#2a2860", "#452f6e", "#6f3a78", "#a34a72", "#d6626a", "#ee8a62"];
const PALM =
  "M13 40q4-14 1-27h2q4 13 1 27zM15 13Q6 6 0 16q8-4 15-3M15 13Q10 1 3 5q8 2 12 8M15 13Q17 0 26 3q-8 3-11 10M15 13q10-7 15 4-7-5-15-4";

const upTo = (count: number) => [...Array(count).keys()];

/** Fills its box with stars, the same ones every time. */
export function Stars({ count }: { count: number }) {
  return (
    <svg class="gc-stars" width="100%" height="100%" aria-hidden="true">
      {upTo(count).map((n) => (
        <circle
          key={n}
          cx={`${((n * n * 37 + n * 83) % 661) / 6.61}%`}
          cy={`${((n * n * 19 + n * 47) % 101) / 1.01}%`}
          r={n % 5 ? 0.7 : 1.2}
          fill={CREAM}
          opacity={n % 3 ? 0.35 : 0.7}
        />
      ))}
    </svg>
  );
}

function Sky() {
  return (
    <svg
      class="gc-sky"
      viewBox="0 0 660 150"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path d="M0 0h660v150H0z" fill="#171d4a" />
      {DUSK.map((colour, band) => (
        <ellipse
          key={colour}
          cx="216"
          cy="170"
          rx={858 - band * 132}
          ry={150 - band * 15}
          fill={colour}
        />
      ))}
      <circle cx="216" cy="150" r="62" fill="#f6a95c" />
      <circle cx="216" cy="150" r="51" fill="#fbcf7c" />
      <path
        d="M0 150v-30l26-12 30 20 30-8 34 18 18-4 22 16zM660 150v-34l-24-10-44 22-30-10-34 20-18-5-24 17z"
        fill="#3a2c66"
      />
    </svg>
  );
}

const Islet = ({ place }: { place: string }) => (
  <g transform={place} fill="#0d1c3e">
    <ellipse cy="3" rx="46" ry="8" fill="#2b6a88" opacity=".5" />
    <path d="M-36 2q14-13 36-11t36 11q-36 7-72 0" />
    <path d={PALM} transform="translate(-24 -44)" />
    <path d={PALM} transform="translate(0 -35) scale(.75)" />
  </g>
);

function Sea() {
  return (
    <svg
      class="gc-sea"
      viewBox="0 0 660 346"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      {upTo(20).map((n) => (
        <ellipse
          key={n}
          cx={216 + (((n * 5) % 3) - 1) * 8}
          cy={18 + n * 10}
          rx={46 - n * 1.6 + ((n * 7) % 4) * 4}
          ry="2.4"
          fill={n < 9 ? "#fbb768" : "#ee8a62"}
          opacity={0.85 - n * 0.039}
        />
      ))}
      <path
        d={upTo(44)
          .map((n) => `M${(n * 173) % 660} ${14 + ((n * 97) % 330)}q5-3 10 0t10 0`)
          .join("")}
        fill="none"
        stroke="#4f8fb0"
        opacity=".3"
      />
      <Islet place="translate(444 150) scale(.7)" />
    </svg>
  );
}

export function Scenery() {
  return (
    <div class="gc-scenery">
      <div>
        <Sky />
        <Stars count={36} />
      </div>
      <div>
        <Sea />
      </div>
    </div>
  );
}
