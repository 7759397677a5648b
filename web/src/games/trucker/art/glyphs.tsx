import { DARK, Line, SvgIcon, Transform } from "./primitives";

const GLYPHS = {
  turn: "M6.5 0A6.5 6.5 0 1 1 4-5.2M5-9V-4.5H.5",
  back: "M-3-6-7-2-3 2M-7-2H3a4.5 4.5 0 0 1 0 9H-1",
  aside: "M0-7V2M-4-2 0 2 4-2M-7 3V7H7V3",
  tick: "M-5 0-1.5 4 5.5-4",
  cross: "M-5-5 5 5M5-5-5 5",
  lock: "M-5-1H5V7H-5ZM-3-1V-4a3 3 0 0 1 6 0V-1",
  eye: "M-8 0Q0-10 8 0 0 10-8 0ZM0-.5v1",
  flag: "M-5 8V-7H6L3-3 6 1H-5",
  arrow: "M-6 0H6M1-5 6 0 1 5",
  plus: "M-6 0H6M0-6V6",
  grid: "M-7-7h5v5h-5ZM2-7h5v5H2ZM-7 2h5v5h-5ZM2 2h5v5H2Z",
  cards: "M-7-4H3V8H-7ZM-3-8H7V4",
  adrift: "M-5 5 5-5M-2-5H5V2",
  alert: "M0-6V1M0 6v.2",
  days: "M-1-6-7 0-1 6M6-6 0 0 6 6",
  loop: "M-3-6H3A6 6 0 0 1 3 6H-3A6 6 0 0 1-3-6",
  list: "M-7-5H7M-7 0H7M-7 5H3",
};
export type GlyphName = keyof typeof GLYPHS;

interface GlyphProps {
  name: GlyphName;
  colour?: string;
  width?: number;
}

export function Glyph({ name, colour = "currentColor", width = 2 }: GlyphProps) {
  return <Line d={GLYPHS[name]} colour={colour} width={width} />;
}

interface GlyphIconProps {
  name: GlyphName;
  size?: number;
  angle?: number;
}

/** A glyph for use in text. */
export function GlyphIcon({ name, size = 16, angle }: GlyphIconProps) {
  return (
    <SvgIcon size={size}>
      <Transform angle={angle}>
        <Glyph name={name} />
      </Transform>
    </SvgIcon>
  );
}

export function Badge({ name, fill }: { name: GlyphName; fill: string }) {
  return (
    <>
      <circle r="11" fill={fill} stroke={DARK} stroke-width="2" />
      <Transform scale={0.8}>
        <Glyph name={name} colour={DARK} width={3.2} />
      </Transform>
    </>
  );
}
