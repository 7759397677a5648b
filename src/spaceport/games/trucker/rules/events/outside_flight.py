"""Events of building, the launch and the settlement."""

from dataclasses import dataclass

from spaceport.core.events import NOBODY, Event, mention
from spaceport.games.trucker.components.kinds import ALIENS
from spaceport.games.trucker.words import count, listed, ordinal


@dataclass(slots=True)
class BuildingBegan(Event):
    round: int
    ship_class: str

    def kind(self) -> str:
        return "BuildingBegan"

    def rule(self) -> str:
        return "GT-6.1"

    def sentence(self) -> str:
        return f"Flight {self.round + 1} began: Class {self.ship_class} ships."


@dataclass(slots=True)
class HalvesDealt(Event):
    front: str
    rear: str

    def kind(self) -> str:
        return "HalvesDealt"

    def rule(self) -> str:
        return "GX-2.12"

    def sentence(self) -> str:
        return f"{mention(self.seat)} got the halves {self.front} and {self.rear}."


@dataclass(slots=True)
class TurnBegan(Event):
    points: int

    def kind(self) -> str:
        return "TurnBegan"

    def rule(self) -> str:
        return "GT-25.2"

    def sentence(self) -> str:
        return f"{mention(self.seat)} began a turn with {count(self.points, 'action point')}."


@dataclass(slots=True)
class ShipsSwapped(Event):
    def kind(self) -> str:
        return "ShipsSwapped"

    def rule(self) -> str:
        return "GT-24.11"

    def sentence(self) -> str:
        return "The partners swapped ships."


@dataclass(slots=True)
class Flipped(Event):
    run: str
    under: str

    def kind(self) -> str:
        return "Flipped"

    def rule(self) -> str:
        return self.under

    def sentence(self) -> str:
        if self.seat == NOBODY:
            return f"The hourglass moved on to {self.run}."
        return f"{mention(self.seat)} flipped the hourglass onto {self.run}."


@dataclass(slots=True)
class LinksOpened(Event):
    die: int
    squares: tuple[str, ...]

    def kind(self) -> str:
        return "LinksOpened"

    def rule(self) -> str:
        return "LM-11.2"

    def sentence(self) -> str:
        opened = listed(self.squares) or "no square"
        roll = "The die showed" if self.seat == NOBODY else f"{mention(self.seat)} rolled"
        return f"{roll} a {self.die}, which opened {opened} on every board."


@dataclass(slots=True)
class PileRead(Event):
    pile: int

    def kind(self) -> str:
        return "PileRead"

    def rule(self) -> str:
        return "GT-6.7"

    def sentence(self) -> str:
        return f"{mention(self.seat)} read pile {self.pile}."


@dataclass(slots=True)
class Finished(Event):
    order: int
    dealt: bool

    def kind(self) -> str:
        return "Finished"

    def rule(self) -> str:
        return "GT-6.15" if self.dealt else "GT-6.10"

    def sentence(self) -> str:
        how = "received" if self.dealt else "finished and took"
        return f"{mention(self.seat)} {how} order tile {self.order}."


@dataclass(slots=True)
class TimeUp(Event):
    def kind(self) -> str:
        return "TimeUp"

    def rule(self) -> str:
        return "GT-6.5"

    def sentence(self) -> str:
        return "The hourglass ran out, and building ended."


@dataclass(slots=True)
class LeftAside(Event):
    tiles: int

    def kind(self) -> str:
        return "LeftAside"

    def rule(self) -> str:
        return "GT-3.15"

    def sentence(self) -> str:
        return f"{mention(self.seat)} lost {count(self.tiles, 'component')} left set aside."


@dataclass(slots=True)
class AlienBoarded(Event):
    alien: int
    square: str

    def kind(self) -> str:
        return "AlienBoarded"

    def rule(self) -> str:
        return "GT-8.2"

    def sentence(self) -> str:
        return f"{mention(self.seat)} housed a {ALIENS[self.alien]} alien at {self.square}."


@dataclass(slots=True)
class Insured(Event):
    premium: int
    owed: int
    limit: int | None
    weak_spot: int | None

    def kind(self) -> str:
        return "Insured"

    def rule(self) -> str:
        return "LM-12.1" if self.weak_spot is None else "LM-8.9"

    def sentence(self) -> str:
        who, price = mention(self.seat), count(self.premium, "credit")
        debt = f", with {self.owed} still to pay" if self.owed else ""
        if self.weak_spot is not None:
            return (
                f"{who} insured a weak spot of {count(self.weak_spot, 'square')} for {price}{debt}."
            )
        if not self.premium:
            return f"{who} bought no insurance."
        return f"{who} limited losses to {self.limit} for {price}{debt}."


@dataclass(slots=True)
class Launched(Event):
    cards: int

    def kind(self) -> str:
        return "Launched"

    def rule(self) -> str:
        return "GT-8.7"

    def sentence(self) -> str:
        return f"The ships launched on a flight of {count(self.cards, 'card')}."


@dataclass(slots=True)
class Settled(Event):
    place: int | None
    bonus: int
    looks: int
    sales: int
    losses: int
    debt: int
    fares: int
    fees: int
    subsidy: int
    loans: int

    def kind(self) -> str:
        return "Settled"

    def rule(self) -> str:
        return "GT-22.1" if self.place else "GT-21.10"

    def sentence(self) -> str:
        parts = ["did not finish"]
        if self.place:
            parts = [f"finished {ordinal(self.place)} for {count(self.bonus, 'credit')}"]
        if self.looks:
            parts.append(f"won {self.looks} for the best-looking ship")
        if self.sales:
            parts.append(f"sold goods for {self.sales}")
        if self.fares:
            parts.append(f"took {self.fares} in fares")
        if self.fees:
            parts.append(f"earned {self.fees} through the manager")
        if self.subsidy:
            parts.append(f"got {self.subsidy} from a sponsor")
        if self.losses:
            parts.append(f"owed {self.losses} for lost components")
        if self.debt:
            owed_for = count(self.loans, "loan") if self.loans else "insurance"
            parts.append(f"owed {self.debt} for {owed_for}")
        return f"{mention(self.seat)} {listed(parts)}."


@dataclass(slots=True)
class GameEnded(Event):
    winners: tuple[int, ...]
    credits: int

    def kind(self) -> str:
        return "GameEnded"

    def rule(self) -> str:
        return "GT-23.2"

    def sentence(self) -> str:
        if not self.winners:
            return "The game ended, and nobody had a credit to show for it."
        names = listed([mention(seat) for seat in self.winners])
        return f"{names} won with {count(self.credits, 'credit')}."
