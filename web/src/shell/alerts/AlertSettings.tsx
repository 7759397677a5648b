import { useState } from "preact/hooks";
import { OptionField } from "../../ui/OptionField";
import { chime, chimeOn } from "../../ui/speaker";
import { causeOf } from "../client/api";
import { obstacle, pushOn, setPush } from "./push";
import "./alerts.css";

const SOUND = { value: "sound", label: "Sound", note: "" };
const NOTIFY = { value: "notify", label: "Notification", note: "" };

/** Notifications are only for games with other people, so a table `alone` leaves them out. */
export function AlertSettings({ label = "On my turn", alone = false }) {
  const [asked, setAsked] = useState<boolean | null>(null);
  const [cause, setCause] = useState("");
  const chosen = [chimeOn.value && SOUND, (asked ?? pushOn.value) && NOTIFY];
  const note = !alone && (obstacle.value ?? cause);

  async function choose(values: string[]) {
    if (values.includes(SOUND.value) !== chimeOn.peek()) {
      chimeOn.value = !chimeOn.peek();
      return chime();
    }
    const on = values.includes(NOTIFY.value);
    setAsked(on);
    setCause("");
    await setPush(on).catch((error) => setCause(causeOf(error)));
    setAsked(null);
  }

  return (
    <div class="alert-settings" aria-busy={asked !== null}>
      <OptionField
        option={{ label, choices: alone || obstacle.value ? [SOUND] : [SOUND, NOTIFY] }}
        value={chosen.flatMap((choice) => (choice ? [choice.value] : []))}
        onChange={choose}
      />
      {note && (
        <p class="ui-note" role="status">
          {note}
        </p>
      )}
    </div>
  );
}
