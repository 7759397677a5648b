/** What stands beside the ships in each scenario, on a 90 by 70 grid. */

import type { ComponentType } from "preact";
import { Art, CREAM, HULL, NIGHT } from "../art/Art";
import { Building } from "../art/Building";
import { Worker } from "../art/pieces";

const CORAL = "#e8654f";
const GOLD = "#f2b84b";
const NAVY = "#27346b";
const STAR = "m0-9 2.7 5.8 6.3.8-4.6 4.3 1.2 6.2L0 5l-5.6 3.1 1.2-6.2-4.6-4.3 6.3-.8z";
const LINE = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" } as const;

const Fern = () => (
  <>
    {[-66, -34, 0, 34, 66].map((turn) => (
      <g key={turn} transform={`translate(45 47) rotate(${turn})`}>
        <path d="M0 0C-11-14-9-32 0-44 9-32 11-14 0 0" fill={turn % 3 ? "#5ad18a" : "#3aa870"} />
        <path d="M0 0v-36m0 22-5-6m5 6 5-6m-5-4-4-6m4 6 4-6" {...LINE} stroke="#1d6b4c" />
      </g>
    ))}
    <path d="M32 50h26l-4 20H36z" fill={CORAL} />
    <rect x="29" y="45" width="32" height="7" rx="2" fill="#f6866f" />
  </>
);

const Envelopes = () => (
  <>
    {["translate(32 32) rotate(-14)", "translate(55 50) rotate(7)"].map((place) => (
      <g key={place} transform={place}>
        <rect x="-26" y="-17" width="52" height="34" rx="3" fill={HULL} stroke={NIGHT} />
        <path d="M-25-15 0 4l25-19" {...LINE} stroke="#b5a57e" stroke-width="2" />
        <circle cy="3" r="6.5" fill={CORAL} />
        <path d={STAR} transform="translate(0 3) scale(.45)" fill={GOLD} />
      </g>
    ))}
  </>
);

const Crate = () => (
  <>
    <path d="M12 30h62v40H12z" fill="#d9a77c" />
    <path d="M12 30 2 18h30l8 12zm62 0 12-12H54l-8 12z" fill="#b9835a" />
    <path d="M22 60V42m-5 6 5-6 5 6m9-6v18m-5-6 5 6 5-6" {...LINE} stroke={NAVY} stroke-width="3" />
    <path d="M50 42h17v20H50z" fill={CREAM} />
    <path d="M54 48h9m-9 5h9m-9 5h5" stroke={NAVY} stroke-width="1.5" />
    <path d="M42 28 47 4l13 3" {...LINE} stroke="#aab1c4" stroke-width="5" />
  </>
);

const Podium = () => (
  <>
    <path d="M4 58h26V48h30v14h26v8H4z" fill={HULL} />
    <path d={STAR} transform="translate(45 60) scale(.8)" fill={CORAL} />
    <Worker owner={0} expert x={45} y={26} size={36} />
    <Worker owner={0} expert={false} x={16} y={44} size={23} />
  </>
);

const Flask = () => (
  <>
    <path d="M37 14h16v17l17 31q3 8-6 8H26q-9 0-6-8l17-31z" fill="#cfe6f2" />
    <path d="M30 46h30l9 17q2 5-5 5H26q-7 0-5-5z" fill="#b995ff" />
    <path d="M34 14h22" {...LINE} stroke={CREAM} stroke-width="5" />
    <path d="M38 58h.1M52 54h.1M47 62h.1M45 39h.1" {...LINE} stroke={CREAM} stroke-width="5" />
    <path d="M49 5h.1M61 8h.1M38 3h.1" {...LINE} stroke="#b995ff" stroke-width="6" />
  </>
);

const Easel = () => (
  <>
    <path d="m32 50-7 19m33-19 7 19M45 3v8" {...LINE} stroke="#d9a77c" stroke-width="4" />
    <rect x="14" y="7" width="62" height="45" rx="3" fill={HULL} />
    <path d="M21 14v31h48" {...LINE} stroke={NAVY} stroke-width="2" />
    <path d="m25 24 10 15 8-9q16-2 8 7t-2-10l18-11" {...LINE} stroke={CORAL} stroke-width="3" />
  </>
);

const Umbrella = () => (
  <>
    <path d="M45 2v60q0 7-6 7t-6-6" {...LINE} stroke={CREAM} stroke-width="3" />
    <path d="M5 36C8-4 82-4 85 36q-10-7-20 0-10-7-20 0-10-7-20 0-10-7-20 0" fill={CORAL} />
    <path
      d="M45 6Q26 12 25 36q10-7 20 0zm0 0c20 0 38 10 40 30q-10-7-20 0Q64 12 45 6"
      fill={CREAM}
    />
  </>
);

const Cocktail = () => (
  <>
    <path d="M45 44v22m-14 2h28" {...LINE} stroke="#cfe6f2" stroke-width="4" />
    <path d="M17 16h56L45 48z" fill="#cfe6f2" />
    <path d="M25 22h40L45 44z" fill="#ff6fae" />
    <path d="M45 34 34 4l-11-2" {...LINE} stroke="#3fd6c6" stroke-width="3" />
    <circle cx="70" cy="14" r="9" fill="#ffd23f" stroke={CREAM} stroke-width="2" />
  </>
);

const Billboard = () => (
  <>
    <path d="M24 48v22m42-22v22" stroke="#aab1c4" stroke-width="4" />
    <rect x="3" y="10" width="84" height="40" rx="4" fill={NAVY} stroke={CREAM} stroke-width="3" />
    {[21, 45, 69].map((x, place) => (
      <path
        key={x}
        d={STAR}
        transform={`translate(${x} 31) scale(1.15)`}
        fill={place ? "none" : GOLD}
        stroke={place ? "#8c98c4" : GOLD}
      />
    ))}
  </>
);

const Stand = () => (
  <>
    <path d="M14 26h62v26H14z" fill={NAVY} />
    <path d="M14 26v30m62-30v30M45 10V0l11 3-11 3" {...LINE} stroke={CREAM} stroke-width="2.5" />
    <path d="M10 52h70v18H10z" fill={HULL} />
    <path d="M16 10h58l10 16q-8 8-16 0-7.5 8-15 0-8 8-16 0-7.5 8-15 0-8 8-16 0z" fill={CORAL} />
    <path d="M28 10h11l-2 16q-7.5 8-15 0zm23 0h11l6 16q-7.5 8-15 0z" fill={CREAM} />
    <path d="M36 45h18q-2 7-9 7t-9-7" fill={GOLD} />
    <path d="M41 43h.1M49 43h.1M45 41h.1" {...LINE} stroke="#8fe3b0" stroke-width="5" />
  </>
);

const Chair = () => (
  <>
    <path d="M36 52v12m-16 5 16-5 16 5" {...LINE} stroke="#aab1c4" stroke-width="4" />
    <rect x="18" y="2" width="36" height="44" rx="12" fill="#a3324a" />
    <path d="M30 14h.1M42 14h.1M30 26h.1M42 26h.1" {...LINE} stroke={GOLD} stroke-width="3" />
    <path d="M13 32v14q0 4 4 4h38q4 0 4-4V32" {...LINE} stroke={CORAL} stroke-width="8" />
    <g transform="translate(49 31.5) scale(.55)">
      <Fern />
    </g>
  </>
);

const PROPS: Record<string, ComponentType> = {
  "holiday-cover": Fern,
  "the-inheritance": Envelopes,
  "company-town": () => <Building location="L1" />,
  "some-assembly-required": Crate,
  "employee-of-the-month": Podium,
  "patent-pending": Flask,
  "any-other-business": Easel,
  "the-audit": Umbrella,
  "all-inclusive": Cocktail,
  "one-star-review": Billboard,
  "the-trade-fair": Stand,
  "the-corner-office": Chair,
};

export function Prop({ scenario }: { scenario: string }) {
  const Drawn = PROPS[scenario] ?? Fern;
  return (
    <Art grid={[90, 70]} size={90} class="career-prop">
      <Drawn />
    </Art>
  );
}
