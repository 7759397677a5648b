import { type Signal, signal } from "@preact/signals";

/**
 * A signal kept in this browser and shared between its tabs. `read` turns whatever was found,
 * which may be damaged or missing, into a value. Without storage it lasts as long as the page.
 */
export function stored<T>(name: string, read: (found: unknown) => T): Signal<T> {
  const key = `spaceport.${name}`;
  const load = () => {
    try {
      return read(JSON.parse(localStorage.getItem(key) ?? "null"));
    } catch {
      return read(null);
    }
  };
  let known = load();
  const value = signal(known);
  value.subscribe((next) => {
    if (next === known) return;
    known = next;
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch (error) {
      console.warn("This browser cannot keep Spaceport's seats and settings.", error);
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    known = load();
    value.value = known;
  });
  return value;
}
