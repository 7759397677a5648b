import "./stars.css";

export function Star({ earned }: { earned: boolean }) {
  return (
    <svg class={`ui-star ${earned ? "earned" : ""}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d="m8 1.4 2 4.3 4.7.6-3.4 3.2.8 4.7L8 11.9l-4.1 2.3.8-4.7-3.4-3.2L6 5.7z" />
    </svg>
  );
}

/** Sized by the font. */
export function Stars({ earned, of = 3 }: { earned: number; of?: number }) {
  return (
    <span class="ui-stars" role="img" aria-label={`Stars: ${earned} of ${of}`}>
      {Array.from({ length: of }, (_, place) => (
        <Star key={`star ${place}`} earned={place < earned} />
      ))}
    </span>
  );
}

interface Goal {
  text: string;
  met: boolean;
  progress?: string | null;
}

export function GoalList({ goals }: { goals: readonly Goal[] }) {
  return (
    <ul class="ui-goals" aria-label="Goals">
      {goals.map(({ text, met, progress }) => (
        <li key={text}>
          <Star earned={met} />
          <span>
            {met && <span class="sr-only">Earned: </span>}
            {text}
            {progress && <small>{progress}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
