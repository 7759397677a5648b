/** The home page's ways to learn a game and to get better at it. */

import { Icon } from "../../ui/Icon";
import "./study.css";

const PICTURES = import.meta.glob<string>("./study/*.svg", { eager: true, import: "default" });

interface Card {
  to: string;
  /** A file of ./study. */
  art: string;
  /** Stands above the title: the game that it is for, unless the title names it. */
  game: string;
  title: string;
  pitch: string;
}

const CARDS: Card[] = [
  {
    to: "/learn/cruise",
    art: "learn-cruise",
    game: "Ten minutes",
    title: "Learn Galactic Cruise",
    pitch: "From your first worker to a launch and the annual meeting.",
  },
  {
    to: "/learn/trucker",
    art: "learn-trucker",
    game: "Ten minutes",
    title: "Learn Galaxy Trucker",
    pitch: "Build a ship and fly it. Then meet the Latest Models.",
  },
];

export function Study() {
  return (
    <section class="study" aria-labelledby="study-title">
      <h2 id="study-title" class="ui-heading">
        Learn and study
      </h2>
      <ul>
        {CARDS.map(({ to, art, game, title, pitch }) => (
          <li key={to}>
            <a href={to}>
              <img src={PICTURES[`./study/${art}.svg`]} alt="" loading="lazy" />
              <div>
                <small>{game}</small>
                <h3>
                  {title}
                  <Icon name="next" />
                </h3>
                <p>{pitch}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
