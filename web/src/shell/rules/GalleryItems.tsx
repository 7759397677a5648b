import { useState } from "preact/hooks";
import type { GalleryItem } from "../../contract/gallery";
import { type RenderContext, withRuleLinks } from "./Markdown";

interface Props {
  items: readonly GalleryItem[];
  context: RenderContext;
  /** How many to show until more are asked for. */
  few?: number;
}

export function GalleryItems({ items, context, few = items.length }: Props) {
  const [all, setAll] = useState(false);
  const shown = all ? items : items.slice(0, few);
  return (
    <>
      <div class="rules-gallery">
        {shown.map(({ kind, name, text, rule, picture }) => (
          <figure key={`${kind} ${name} ${text}`} aria-label={name}>
            <div aria-hidden="true">{picture}</div>
            <figcaption>
              <small>{kind}</small>
              <b>{withRuleLinks(name, context)}</b>
              {withRuleLinks(`${text} ${rule}`, context)}
            </figcaption>
          </figure>
        ))}
      </div>
      {shown.length < items.length && (
        <button type="button" class="btn" onClick={() => setAll(true)}>
          Show all {items.length} components
        </button>
      )}
    </>
  );
}
