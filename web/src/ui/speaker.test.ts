import { expect, test, vi } from "vitest";
import { chimeOn, chosenVolume, enableAudioOnGesture, volume } from "./speaker";

test("the sound device is opened once, after the first click is drawn", () => {
  const [opened, resume] = [vi.fn(), vi.fn()];
  vi.useFakeTimers();
  vi.stubGlobal(
    "AudioContext",
    class {
      resume = resume;
      constructor() {
        opened();
      }
    },
  );
  enableAudioOnGesture();

  document.body.click();
  document.body.click();
  expect(opened).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(opened).toHaveBeenCalledOnce();

  // Safari sounds only once it is resumed within a gesture.
  document.body.click();
  expect(resume).toHaveBeenCalledOnce();
});

test("a muted chime also mutes the effects, until a volume is chosen", () => {
  expect(volume.value).toBeGreaterThan(0);
  chimeOn.value = false;
  expect(volume.value).toBe(0);
  chosenVolume.value = 30;
  expect(volume.value).toBe(30);
});
