import { useState } from "preact/hooks";
import type { Exhibit } from "../../contract/gallery";
import { prose, type Reader } from "./Markdown";

interface Props {
  exhibits: readonly Exhibit[];
  reader: Reader;
  /** How many to show until more are asked for. */
  few?: number;
}

export function Exhibits({ exhibits, reader, few = exhibits.length }: Props) {
  const [all, setAll] = useState(false);
  const shown = all ? exhibits : exhibits.slice(0, few);
  return (
    <>
      <div class="rules-exhibits">
        {shown.map(({ kind, name, text, rule, picture }) => (
          <figure key={`${kind} ${name} ${text}`} aria-label={name}>
            <div aria-hidden="true">{picture}</div>
            <figcaption>
              <small>{kind}</small>
              <b>{prose(name, reader)}</b>
              {prose(`${text} ${rule}`, reader)}
            </figcaption>
          </figure>
        ))}
      </div>
      {shown.length < exhibits.length && (
        <button type="button" class="btn" onClick={() => setAll(true)}>
          Show all {exhibits.length} components
        </button>
      )}
    </>
  );
}
