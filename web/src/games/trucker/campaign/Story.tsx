import { Face } from "../../../ui/Portrait";
import type { StoryLine } from "../generated/campaign";
import pell from "./pell.svg";

export function Story({ lines }: { lines: StoryLine[] }) {
  return (
    <ol class="campaign-story" aria-label="Story">
      {lines.map(({ speaker, name, text }) => (
        <li key={text}>
          {speaker === "pell" ? (
            <i class="ui-face" style={{ backgroundImage: `url("${pell}")` }} />
          ) : (
            <Face game="trucker" bot={`any-${speaker}`} />
          )}
          <p>
            <b>{name}</b>
            {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
