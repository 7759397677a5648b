/** The options of a new game, as far as they suit its number of seats. */

import { useLayoutEffect } from "preact/hooks";
import type { GameOption, OptionsFormProps } from "../../contract/game";
import { OptionField } from "../../ui/OptionField";

/**
 * Rachel is for one seat only. A lone player always goes first, and nobody waits for their bumps.
 */
function suits({ name }: GameOption, value: string, seats: number): boolean {
  if (name === "rachel") return seats === 1;
  if (name === "bumps") return seats > 1;
  if (seats === 1) return name === "setup";
  return name !== "first" || value === "random" || Number(value) < seats;
}

export default function OptionsForm({ options, seats, values, onChange }: OptionsFormProps) {
  const fields = options.map((option) => {
    const choices = option.choices.filter(({ value }) => suits(option, value, seats));
    const kept = choices.find(({ value }) => value === values[option.name]);
    return { ...option, choices, value: kept?.value ?? option.default };
  });
  const fitting = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  useLayoutEffect(() => {
    if (fields.some(({ name, value }) => value !== values[name])) onChange(fitting);
  }, [seats]);
  return (
    <>
      {fields.map(
        (field) =>
          field.choices.length > 0 && (
            <OptionField
              key={field.name}
              option={field}
              value={field.value}
              onChange={(value) => onChange({ ...fitting, [field.name]: value })}
            />
          ),
      )}
    </>
  );
}
