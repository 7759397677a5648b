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
  {
    to: "/daily",
    art: "daily",
    game: "Galaxy Trucker",
    title: "Daily challenge",
    pitch: "The same tiles and the same flight for everyone. Can you beat par?",
  },
  {
    to: "/lab",
    art: "lab",
    game: "Galaxy Trucker",
    title: "Ship lab",
    pitch: "Build with no clock, see the exact odds, and fly it 1,000 times.",
  },
  {
    to: "/score-sheet",
    art: "score-sheet",
    game: "Galactic Cruise",
    title: "Score sheet",
    pitch: "Final scoring and tie-breaks for the cardboard box.",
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
