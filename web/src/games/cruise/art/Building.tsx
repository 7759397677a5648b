import type { ComponentType } from "preact";

const Office = () => (
  <>
    <path d="M8 70V44h20v26zm50 0V36h22v34z" fill="#cdbf9f" />
    <path d="M26 70V26h5V16h6V9h12v7h6v10h5v44z" fill="url(#gc-hull)" />
    <path d="M43 0v9" stroke="#f4ecd8" stroke-width="2" />
    <path d="M36 28v28m7-38v38m7-28v28" stroke="#27346b" stroke-width="3.5" />
    <path d="M11 51h12m-12 7h12m40-14h14m-14 7h14m-14 7h14" stroke="#27346b" stroke-width="3" />
    <path d="M32 60h22v4H32zM6 41h20v4H6zm54-8h22v4H60z" fill="#e8654f" />
    <path d="M38 64h10v6H38z" fill="#f2b84b" />
  </>
);

const Depot = () => (
  <>
    <path d="M12 70 9 42l34 8 34-16-4 36z" fill="#27346b" />
    <path
      d="m16 66-2-17 12 3v14zm14 0V53l11 2v11zm16 0V54l10-4v16zm14 0V48l12-5-2 23z"
      fill="#ffd98a"
    />
    <path d="m0 35 42 9 48-22-3 9-44 21L2 42z" fill="url(#gc-hull)" />
    <path d="m24 40 7-37 3 39z" fill="#27346b" />
    <ellipse
      cx="31"
      cy="17"
      rx="14"
      ry="5"
      fill="none"
      stroke="#f4ecd8"
      stroke-width="2"
      transform="rotate(-18 31 17)"
    />
    <path d="M7 66h72v4H7z" fill="#cdbf9f" />
  </>
);

const Shipyard = () => (
  <>
    <path
      d="M76 70V6h5v64M50 8h38M78 1 54 8m2 0v9"
      fill="none"
      stroke="#e8654f"
      stroke-width="2.5"
    />
    <path d="M56 16q6 4 7 11H49q1-7 7-11" fill="#f4ecd8" />
    <path d="M2 70C2 18 72 18 72 70z" fill="url(#gc-hull)" />
    <path d="M13 70c0-39 48-39 48 0z" fill="#27346b" />
    <path d="M37 44c6 6 6 13 5 19l5 7H27l5-7c-1-6-1-13 5-19" fill="#ffd98a" />
    <circle cx="37" cy="55" r="2.3" fill="#27346b" />
    <path d="M7.5 70c0-46 59-46 59 0" fill="none" stroke="#e8654f" stroke-width="2" />
  </>
);

const Silo = () => (
  <>
    <path d="M6 70V38a12 12 0 0 1 24 0v32z" fill="url(#gc-hull)" />
    <path d="M60 70V44a12 12 0 0 1 24 0v26z" fill="url(#gc-hull)" />
    <path d="M29 70V22a16 16 0 0 1 32 0v48z" fill="url(#gc-hull)" />
    <path d="M6 42h23v8H6z" fill="#8cc445" />
    <path d="M29 25h32v9H29z" fill="#5db9e6" />
    <path d="M61 47h23v8H61z" fill="#e8654f" />
    <path d="M29 30v40m32-30v30M45 0v6M18 60h54" stroke="#27346b" stroke-width="1.5" />
    <path d="M39 70V56a6 6 0 0 1 12 0v14z" fill="#27346b" />
  </>
);

const Agency = () => (
  <>
    <path d="M36 70q7-18 3-36h12q-4 18 3 36z" fill="url(#gc-hull)" />
    <path d="M12 70q6-26 22-34m44 34q-6-26-22-34" fill="none" stroke="#cdbf9f" stroke-width="3" />
    <path d="M14 23h62l-5 10H19z" fill="#ffd98a" />
    <path
      d="m25 23 2 10m8-10 1 10m9-10v10m10-10-1 10m11-10-2 10"
      stroke="#27346b"
      stroke-width="2"
    />
    <path d="M6 24q39-25 78 0zm6 8h66q-33 16-66 0" fill="url(#gc-hull)" />
    <path d="M45 13V5l10 2.5-10 2.5" fill="#e8654f" stroke="#e8654f" stroke-width="1.5" />
    <path d="M7 22.5h76v2.5H7z" fill="#e8654f" />
  </>
);

const Forum = () => (
  <>
    <path d="M16 48a29 29 0 0 1 58 0z" fill="#5aa9c4" />
    <path
      d="M45 19v29m0-29q-17 8-17 29m17-29q17 8 17 29M20 35h50M16 48a29 29 0 0 1 58 0"
      fill="none"
      stroke="#f4ecd8"
      stroke-width="1.6"
    />
    <path d="M45 19V7" stroke="#f4ecd8" stroke-width="2" />
    <circle cx="45" cy="7" r="3.5" fill="#e8654f" />
    <path d="M9 50h72v20H9z" fill="url(#gc-hull)" />
    <path d="M5 46h80v5H5z" fill="#e8654f" />
    <path
      d="M16 70V60a4 4 0 0 1 8 0v10zm17 0V60a4 4 0 0 1 8 0v10zm16 0V60a4 4 0 0 1 8 0v10zm17 0V60a4 4 0 0 1 8 0v10z"
      fill="#27346b"
    />
  </>
);

const BUILDINGS: Record<string, ComponentType> = {
  L1: Office,
  L2: Depot,
  L3: Shipyard,
  L4: Silo,
  L5: Agency,
  L6: Forum,
};

/** The landmark of a location, on a 90 by 70 grid. */
export function Building({ location }: { location: string }) {
  const Landmark = BUILDINGS[location] ?? Office;
  return <Landmark />;
}
