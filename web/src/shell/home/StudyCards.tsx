/** The home page's ways to learn a game and to get better at it. */

import type { StudyCard } from "../../contract/plugin";
import { Icon } from "../../ui/Icon";
import "./study.css";

export function StudyCards({ cards }: { cards: readonly StudyCard[] }) {
  return (
    <section class="study" aria-labelledby="study-title">
      <h2 id="study-title" class="ui-heading">
        Learn and study
      </h2>
      <ul>
        {cards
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
