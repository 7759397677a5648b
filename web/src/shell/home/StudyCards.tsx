/** The home page's ways to play alone, to learn a game and to get better at it. */

import type { StudyCard } from "../../contract/plugin";
import { Icon } from "../../ui/Icon";
import "./study.css";

const TITLES = { alone: "Play alone", study: "Learn and study" };

interface Props {
  section: StudyCard["section"];
  cards: readonly StudyCard[];
}

export function StudyCards({ section, cards }: Props) {
  return (
    <section class="study" aria-labelledby={`${section}-title`}>
      <h2 id={`${section}-title`} class="ui-heading">
        {TITLES[section]}
      </h2>
      <ul>
        {cards
          .filter((card) => card.section === section)
          .toSorted((a, b) => a.order - b.order)
          .map(({ to, art, label, title, pitch }) => (
            <li key={to}>
              <a href={to}>
                <img src={art} alt="" loading="lazy" />
                <div>
                  <small>{label}</small>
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
