import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { clamp } from "./sheet";

interface Props {
  label: string;
  /** Said before the label, where the label alone would not tell two steppers apart. */
  of?: string;
  hint?: string;
  art: ComponentChildren;
  value: number;
  range: readonly [number, number];
  onChange(value: number): void;
}

/** A number to type, or to step with a thumb. */
export function Stepper({ label, of, hint, art, value, range, onChange }: Props) {
  const id = useId();
  // What is being typed is left alone, since a half-typed number is not yet the one meant.
  const [typed, setTyped] = useState<string | null>(null);
  const name = of ? `${of}: ${label}` : label;
  const step = (by: number, sign: string, word: string) => (
    <button
      type="button"
      aria-label={`${name}: one ${word}`}
      aria-disabled={clamp(value + by, range) === value}
      onClick={() => {
        setTyped(null);
        onChange(clamp(value + by, range));
      }}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      <label for={id}>
        {art}
        <span>
          {label}
          {hint && <small>{hint}</small>}
        </span>
      </label>
      {step(-1, "−", "less")}
      <input
        id={id}
        type="number"
        inputMode="numeric"
        aria-label={name}
        min={range[0]}
        max={range[1]}
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={({ currentTarget }) => {
          const text = currentTarget.value;
          if (Number(text) > range[1]) currentTarget.value = `${range[1]}`;
          setTyped(currentTarget.value);
          onChange(clamp(text, range));
        }}
        onBlur={({ currentTarget }) => {
          setTyped(null);
          currentTarget.value = `${value}`;
        }}
      />
      {step(1, "+", "more")}
    </div>
  );
}
