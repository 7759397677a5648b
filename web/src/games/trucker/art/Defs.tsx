import { DANGER, PAINTS } from "./primitives";

export const paintDefs = Object.entries(PAINTS).flatMap(([name, [light, body, shadow]]) => [
  <radialGradient key={name} id={`tk-${name}`} cx=".32" cy=".22" r=".95">
    <stop stop-color={light} />
    <stop offset=".5" stop-color={body} />
    <stop offset="1" stop-color={shadow} />
  </radialGradient>,
  <linearGradient key={`${name} tube`} id={`tk-${name}-tube`}>
    <stop stop-color={body} />
    <stop offset=".3" stop-color={light} />
    <stop offset=".62" stop-color={body} />
    <stop offset="1" stop-color={shadow} />
  </linearGradient>,
]);

/** The gradients to which every drawing on the page refers. */
export function Defs() {
  return (
    <svg class="sr-only" aria-hidden="true">
      <defs>
        {paintDefs}
        <linearGradient id="tk-flame" x2="0" y2="1">
          <stop stop-color="#fff6c8" />
          <stop offset=".35" stop-color="#ffc247" />
          <stop offset="1" stop-color="#ff5f3c" stop-opacity=".25" />
        </linearGradient>
        <linearGradient id="tk-trail">
          <stop stop-color="#ff4a3c" stop-opacity="0" />
          <stop offset=".55" stop-color="#ff7a3c" stop-opacity=".8" />
          <stop offset="1" stop-color="#ffdd7a" />
        </linearGradient>
        <linearGradient id="tk-dusk" x2="1" y2="1">
          <stop stop-color="#171a4e" />
          <stop offset=".6" stop-color="#5a2a72" />
          <stop offset="1" stop-color="#e0685c" />
        </linearGradient>
        <linearGradient id="tk-deep" x2="1" y2="1">
          <stop stop-color="#0c1440" />
          <stop offset=".6" stop-color="#1b3f86" />
          <stop offset="1" stop-color="#35a6b8" />
        </linearGradient>
        <linearGradient id="tk-war" x2="1" y2="1">
          <stop stop-color="#1c0f33" />
          <stop offset=".6" stop-color="#6e1b3c" />
          <stop offset="1" stop-color="#e2603a" />
        </linearGradient>
        <pattern
          id="tk-hatch"
          width="14.142"
          height="14.142"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width="4" height="15" fill={DANGER} opacity=".24" />
        </pattern>
      </defs>
    </svg>
  );
}
