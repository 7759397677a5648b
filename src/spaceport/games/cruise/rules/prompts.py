"""What a decision asks of its player. Everybody sees it, so it may not depend on a hand."""

from dataclasses import dataclass

from spaceport.games.cruise.components.basics import NONE, RESOURCES
from spaceport.games.cruise.rules.costs import FREE, Cost, money_due
from spaceport.games.cruise.rules.names import amounts, goods_view
from spaceport.games.cruise.state import State
from spaceport.games.cruise.view_types import GoodsView, PromptKind


@dataclass(slots=True)
class Prompt:
    kind: PromptKind
    title: str
    detail: str
    doing: str
    """Completes "Mara is …"."""
    done: str = ""
    """The label of the move `done`."""
    left: int | None = None
    """How many more things may be chosen."""
    ship: int = NONE
    due: Cost | None = None


def cost_view(state: State, seat: int, cost: Cost) -> GoodsView:
    """A cost that may be paid in money or resources shows as money."""
    if cost is FREE:
        return {}
    mixed = cost.swaps >= sum(cost.resources) == max(cost.resources)
    food, oxygen, fuel = (0, 0, 0) if mixed else cost.resources
    return goods_view(
        money=money_due(state, seat, cost) + (sum(cost.resources) if mixed else 0),
        ads=cost.ads,
        reputation=cost.reputation,
        resources=cost.any_resources,
        food=food,
        oxygen=oxygen,
        fuel=fuel,
    )


def cost_text(state: State, seat: int, cost: Cost) -> str:
    text = amounts(cost_view(state, seat, cost))
    row = [name for name, due in zip(RESOURCES, cost.resources, strict=True) if due]
    return f"{text} or {row[0]}, in any mix" if cost.swaps and len(row) == 1 else text
