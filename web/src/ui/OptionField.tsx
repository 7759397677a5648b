import { useId } from "preact/hooks";
import type { GameOption } from "../contract/game";
import "./fields.css";

interface Props<Value> {
  option: Pick<GameOption, "label" | "choices">;
  value: Value;
  onChange(value: Value): void;
}

/** One of the option's choices, or any number of them if the value is a list. */
export function OptionField<Value extends string | string[]>({
  option,
  value,
  onChange,
}: Props<Value>) {
  const group = useId();
  const many = Array.isArray(value);
  const chosen: string[] = [value].flat();
  const toggled = (choice: string) =>
    chosen.includes(choice) ? chosen.filter((each) => each !== choice) : [...chosen, choice];
  const explained = option.choices.filter((choice) => choice.note && chosen.includes(choice.value));
  return (
    <fieldset class="ui-field">
      <legend class="ui-heading">{option.label}</legend>
      <div class="ui-choices">
        {option.choices.map((choice) => (
          <label key={choice.value}>
            <input
              type={many ? "checkbox" : "radio"}
              name={group}
              checked={chosen.includes(choice.value)}
              onChange={() => onChange((many ? toggled(choice.value) : choice.value) as Value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {explained.map((choice) => (
        <p key={choice.value} class="ui-note">
          {choice.note}
        </p>
      ))}
    </fieldset>
  );
}
