/** Who takes a seat: a person or a bot's level, and one step behind that, its character. */

import { useId, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/server";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Face, partsOf, portraitOf } from "../../ui/Portrait";
import { tip } from "../../ui/tooltip";
import { capitalised } from "../../ui/words";
import { botTitle, defaultName, HUMAN, isBot, isHostsBot, OPEN } from "../client/tables";
import "./opponents.css";

const RANDOM = "random";
const LEVELS = new Map([
  ["easy", "suits a first game"],
  ["steady", "suits you once you beat Easy"],
  ["medium", "suits a regular player"],
  ["hard", "suits a strong player"],
  ["expert", "is for those who beat Hard"],
  [RANDOM, "makes any legal move"],
]);

/** Our own levels in the order above, and then any that the host has added. */
const levelsOf = ({ bots }: GameInfo) =>
  [...new Set([...LEVELS.keys(), ...bots])].filter((level) => bots.includes(level));

const labelOf = (level: string) => (isHostsBot(level) ? level : capitalised(level));
const mannerOf = (level: string) => LEVELS.get(level) ?? "was added by the host";
const takesCharacter = (level: string) => isBot(level) && level !== RANDOM && !isHostsBot(level);

const classOf = (level: string) => level.split(":")[1];

/** A host's bot goes without its module, which would not fit, unless another has the same name. */
function optionText({ bots }: GameInfo, level: string): string {
  const name = classOf(level);
  if (!name) return botTitle(level);
  return bots.some((other) => other !== level && classOf(other) === name) ? level : name;
}

const kindOf = (level: string, character: string) =>
  character && takesCharacter(level) ? `${level}-${character}` : level;

const characterOf = (game: GameInfo, kind: string) =>
  game.characters.find(({ id }) => id === partsOf(kind)[1]);

export function isOffered(game: GameInfo, kind: string): boolean {
  const [level] = partsOf(kind);
  const known = [HUMAN, OPEN, ...game.bots].includes(level);
  return known && kind === kindOf(level, characterOf(game, kind)?.id ?? "");
}

/** What the seat is called unless it is given a name. */
export const usualName = (game: GameInfo, seat: number, kind: string): string =>
  characterOf(game, kind)?.name ?? (classOf(kind) || defaultName(seat, kind));

/** A line on each level that is at the table. */
export function LevelsNote({ game, kinds }: { game: GameInfo; kinds: readonly string[] }) {
  const seated = levelsOf(game).filter((level) => kinds.some((kind) => partsOf(kind)[0] === level));
  if (seated.length === 0) return null;
  return (
    <p class="ui-note">
      {seated.map((level) => `${labelOf(level)} ${mannerOf(level)}.`).join(" ")}
    </p>
  );
}

interface Props {
  game: GameInfo;
  seat: number;
  kind: string;
  onChange(kind: string): void;
}

function OpponentDialog({ game, seat, kind, onChange, onClose }: Props & { onClose(): void }) {
  const group = useId();
  const [[level, character], choose] = useState(partsOf(kind));
  const done = () => {
    if (kindOf(level, character) !== kind) onChange(kindOf(level, character));
    onClose();
  };
  const radio = (of: string, checked: boolean, next: [string, string]) => ({
    name: group + of,
    checked,
    onChange: () => choose(next),
  });
  const playing = takesCharacter(level) ? character : "";
  return (
    <Dialog title={`The bot in seat ${seat + 1}`} class="opponent" onClose={done}>
      <fieldset class="opponent-levels">
        <legend class="ui-heading">Level</legend>
        {levelsOf(game).map((each) => (
          <label key={each}>
            <input type="radio" {...radio("level", each === level, [each, character])} />
            <b>{labelOf(each)}</b> <span>{mannerOf(each)}</span>
          </label>
        ))}
      </fieldset>
      <fieldset class="opponent-characters" disabled={!takesCharacter(level)}>
        <legend class="ui-heading">Character</legend>
        {game.characters.map(({ id, name, description }) => (
          <label key={id}>
            <input type="radio" {...radio("character", id === playing, [level, id])} />
            <img src={portraitOf(game.name, id)} alt="" />
            <b>{name}</b> <span>{description}</span>
          </label>
        ))}
        <label class="plain">
          <input type="radio" {...radio("character", !playing, [level, ""])} />
          <b>No character</b> <span>It has no favourite way to play.</span>
        </label>
      </fieldset>
      <div class="ui-actions">
        <button type="button" class="btn large gold" onClick={done}>
          <Icon name="check" />
          Done
        </button>
      </div>
    </Dialog>
  );
}

/** With `here`, the seat can go to someone at this screen. */
export function SeatKind({ here, ...props }: Props & { here?: boolean }) {
  const { game, seat, kind, onChange } = props;
  const [choosing, setChoosing] = useState(false);
  const [level, character] = partsOf(kind);
  return (
    <div class="seat-kind">
      <select
        class="ui-input"
        aria-label={`Seat ${seat + 1}`}
        value={level}
        onChange={(event) => onChange(kindOf(event.currentTarget.value, character))}
      >
        {here && <option value={HUMAN}>Person here</option>}
        <option value={OPEN}>Friend by link</option>
        {levelsOf(game).map((each) => (
          <option key={each} value={each}>
            {optionText(game, each)}
          </option>
        ))}
      </select>
      {isBot(kind) && (
        <button
          type="button"
          class="btn round solid"
          aria-label={`Level and character of bot ${seat + 1}`}
          onClick={() => setChoosing(true)}
          {...tip("Choose a level and a character")}
        >
          {character ? <Face game={game.name} bot={kind} /> : <Icon name="bot" />}
        </button>
      )}
      {choosing && <OpponentDialog {...props} onClose={() => setChoosing(false)} />}
    </div>
  );
}
