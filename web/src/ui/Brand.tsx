import type { ComponentChildren } from "preact";
import { pluginOf } from "../contract/registry";
import spaceportLogo from "./favicon.svg";
import "./bars.css";

interface Props {
  game?: string;
  title: string;
  subtitle?: ComponentChildren;
}

export function Logo({ game }: Pick<Props, "game">) {
  return <img class="ui-logo" src={pluginOf(game)?.logo ?? spaceportLogo} alt="" />;
}

export function Brand({ game, title, subtitle }: Props) {
  return (
    <header class="ui-brand">
      <Logo game={game} />
      <div>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
    </header>
  );
}
