import { useState } from "preact/hooks";
import { OptionField } from "../../ui/OptionField";
import { askToNotify, chime, notificationsOn, soundOn, whyNoNotifications } from "./alerts";

const SOUND = { value: "sound", label: "Sound", note: "" };
const NOTIFY = { value: "notify", label: "Notification", note: "" };

export function AlertSettings() {
  const [obstacle, setObstacle] = useState(whyNoNotifications);
  const chosen = [soundOn.value && SOUND, notificationsOn.value && NOTIFY];

  async function choose(values: string[]) {
    if (values.includes(SOUND.value) !== soundOn.peek()) {
      soundOn.value = !soundOn.peek();
      chime();
    } else if (values.includes(NOTIFY.value)) {
      notificationsOn.value = true;
      await askToNotify();
      setObstacle(whyNoNotifications());
    } else {
      notificationsOn.value = false;
    }
  }

  return (
    <div class="alert-settings">
      <OptionField
        option={{ label: "On my turn", choices: obstacle ? [SOUND] : [SOUND, NOTIFY] }}
        value={chosen.flatMap((choice) => (choice ? [choice.value] : []))}
        onChange={choose}
      />
      {obstacle && <p class="ui-note">{obstacle}</p>}
    </div>
  );
}
