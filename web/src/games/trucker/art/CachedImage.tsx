/**
 * A drawing as one image. A table shows some hundred tiles of forty shapes each, and the browser
 * goes through every shape on the page whenever one of them changes.
 */

import { type ComponentChildren, isValidElement, toChildArray } from "preact";
import { paintDefs } from "./Defs";

const SCHEME = "data:image/svg+xml,";
const files = new Map<string, string>();

/** The markup of a drawing whose components use no hooks. */
function markup(drawing: ComponentChildren): string {
  return toChildArray(drawing)
    .map((node) => {
      if (!isValidElement(node)) return "";
      const { type, props } = node;
      if (typeof type !== "string") return markup((type as (_: object) => null)(props));
      const { children, ...rest } = props;
      const given = Object.entries(rest).filter(([, value]) => value !== undefined);
      const attributes = given.map(([name, value]) => ` ${name}='${value}'`).join("");
      return `<${type}${attributes}>${markup(children)}</${type}>`;
    })
    .join("");
}

/** An image cannot refer to the page, so it takes along the gradients and colours that it uses. */
function fileOf(drawing: ComponentChildren, viewBox: string): string {
  const body = markup(drawing).replace(/var\((--[\w-]+)\)/g, (_, name) =>
    getComputedStyle(document.documentElement).getPropertyValue(name),
  );
  const used = paintDefs.filter(({ props }) => body.includes(`url(#${props.id})`));
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${viewBox}'>${markup(used)}${body}</svg>`;
  return SCHEME + encodeURIComponent(svg);
}

interface Props {
  /** Images with the same name are drawn once. */
  name: string;
  /** The left, top and side of the square that holds the drawing. */
  from: number;
  side: number;
  x?: number;
  y?: number;
  draw(): ComponentChildren;
}

export function CachedImage({ name, from, side, x = 0, y = 0, draw }: Props) {
  const file = files.get(name) ?? fileOf(draw(), `${from} ${from} ${side} ${side}`);
  files.set(name, file);
  return <image href={file} x={x + from} y={y + from} width={side} height={side} />;
}

/**
 * Replaces every cached image by its shapes, for an SVG file that can be edited. It needs `Defs`.
 */
export function inlineCachedImages(drawing: Element): void {
  for (const image of drawing.querySelectorAll("image")) {
    const text = decodeURIComponent(image.href.baseVal.slice(SCHEME.length));
    const shapes = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    for (const gradient of shapes.querySelectorAll("[id]")) gradient.remove();
    for (const { name, value } of image.attributes)
      if (name !== "href") shapes.setAttribute(name, value);
    image.replaceWith(shapes);
  }
}
