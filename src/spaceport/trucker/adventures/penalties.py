"""What the loser of a fight or of a Combat Zone line suffers."""

from spaceport.trucker.attacks import barrage
from spaceport.trucker.cards import DAYS, FIRE, GOODS, Card, Penalty
from spaceport.trucker.cargo import lose_goods
from spaceport.trucker.crew import lose_crew
from spaceport.trucker.state import State
from spaceport.trucker.track import travel
from spaceport.trucker.words import count


def suffer(state: State, seat: int, penalty: Penalty) -> None:
    if penalty.kind == DAYS:
        travel(state, seat, -penalty.amount)
    elif penalty.kind == GOODS:
        lose_goods(state, seat, penalty.amount)
    elif penalty.kind == FIRE:
        state.then(*barrage([seat], state.card.threats))
    else:
        lose_crew(state, seat, penalty.amount, "GT-13.7")


def penalty_text(card: Card, penalty: Penalty) -> str:
    if penalty.kind == FIRE:
        return f"face {count(len(card.threats), 'shot')}"
    return f"lose {penalty.amount} {penalty.kind}"
