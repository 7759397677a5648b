import { SOUNDS } from "./sounds";
import { chosenVolume, LOUDEST, playEffect, volume } from "./speaker";
import "./fields.css";

export function VolumeField() {
  const shown = volume.value ? `${volume.value}%` : "Off";
  return (
    <label class="ui-volume">
      <span class="ui-heading">Effects volume</span>
      <input
        type="range"
        max={LOUDEST}
        step={10}
        value={volume.value}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => {
          chosenVolume.value = currentTarget.valueAsNumber;
          playEffect(SOUNDS.clamp);
        }}
      />
      <span aria-hidden="true">{shown}</span>
    </label>
  );
}
