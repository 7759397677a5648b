import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Table } from "../contract/game";
import { Drawer } from "./Dialog";
import { Icon, type IconName } from "./Icon";
import { LogDrawer } from "./Log";
import { SPEEDS, speed } from "./motion";
import { OptionField } from "./OptionField";
import { VolumeField } from "./VolumeField";
import { capitalised } from "./words";
import "./bars.css";

const SPEED_OPTION = {
  label: "Speed",
  choices: SPEEDS.map((value) => ({ value, label: capitalised(value), note: "" })),
};

/** Draws a line of the menu, which closes the menu and then acts. */
export type DrawMenuEntry = (icon: IconName, label: string, act: () => void) => ComponentChildren;

/** The shell's own lines, which every game's menu shows. */
export const ShellEntries = createContext<(entry: DrawMenuEntry) => ComponentChildren>(() => null);

/** The menu button. `children` are a game's own entries. */
export function TableMenu({ table, children }: { table: Table; children?: ComponentChildren }) {
  const [open, setOpen] = useState<"menu" | "log" | null>(null);
  const close = () => setOpen(null);
  const shellEntries = useContext(ShellEntries);
  const entry: DrawMenuEntry = (icon, label, act) => (
    <button
      type="button"
      class="btn"
      onClick={() => {
        close();
        act();
      }}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <>
      <button
        type="button"
        class="btn round ui-menu-button"
        aria-label="Menu"
        onClick={() => setOpen("menu")}
      >
        <Icon name="menu" />
      </button>
      {open === "log" && <LogDrawer table={table} onClose={close} />}
      {open === "menu" && (
        <Drawer title="Menu" class="ui-menu" onClose={close}>
          {entry("book", "Rules", () => table.openRules())}
          {entry("list", "Log", () => setOpen("log"))}
          {table.canPause.value && entry("pause", "Pause", () => table.setPaused(true))}
          {children}
          <OptionField
            option={SPEED_OPTION}
            value={speed.value}
            onChange={(value) => {
              speed.value = value;
            }}
          />
          <VolumeField />
          {shellEntries(entry)}
          <a class="btn" href="/">
            <Icon name="home" />
            Home
          </a>
          <p class="ui-note">Every move is saved. Leave when you like, and resume from home.</p>
        </Drawer>
      )}
    </>
  );
}
