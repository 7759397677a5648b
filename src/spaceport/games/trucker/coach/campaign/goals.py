"""The goals that a job can set."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from spaceport.coach.challenges import Goal
from spaceport.games.trucker.coach.campaign.outcome import Outcome, outcome

_WHY_OUT: Final = {
    "": "",
    "gave-up": "You gave up.",
    "no-humans": "Your ship was out: it had no human left.",
    "no-engines": "Your ship was out: it had no engine strength in Open Space.",
    "lapped": "Your ship was out: the leader lapped it.",
}


@dataclass(frozen=True)
class Target:
    """A `Goal` that reads only an outcome."""

    text: str
    met: Callable[[Outcome], bool]
    progress: Callable[[Outcome], str] | None = None

    def goal(self) -> Goal:
        progress = self.progress
        return Goal(
            self.text,
            lambda game: self.met(outcome(game)),
            (lambda game: progress(outcome(game))) if progress else None,
        )


def _why_out(it: Outcome) -> str:
    return _WHY_OUT[it.out]


def _credits(it: Outcome) -> str:
    return f"Credits: {it.credits}"


def _against_the_best(it: Outcome) -> str:
    return f"You: {it.credits}. Best rival: {max(it.rivals)}."


def arrive() -> Target:
    return Target("Finish the flight.", lambda it: it.arrived, _why_out)


def arrive_with(amount: int) -> Target:
    return Target(
        f"Finish the flight with {amount} credits or more.",
        lambda it: it.arrived and it.credits >= amount,
        lambda it: _why_out(it) or _credits(it),
    )


def arrive_first() -> Target:
    return Target("Be the first to arrive.", lambda it: it.places[-1] == 1)


def arrive_and_win() -> Target:
    return Target(
        "Finish the flight with the most credits.",
        lambda it: it.arrived and it.lead > 0,
        lambda it: _why_out(it) or _against_the_best(it),
    )


def finish_every_flight() -> Target:
    return Target("Finish every flight.", lambda it: None not in it.places)


def earn(amount: int) -> Target:
    return Target(f"Earn {amount} credits or more.", lambda it: it.credits >= amount, _credits)


def win() -> Target:
    return Target("End with the most credits.", lambda it: it.lead > 0, _against_the_best)


def win_by(amount: int) -> Target:
    text = f"Win by {amount} credits or more."
    return Target(text, lambda it: it.lead >= amount, _against_the_best)


def lose_at_most(components: int) -> Target:
    text = f"Lose at most {components} components." if components else "Lose no component."
    return Target(text, lambda it: it.lost <= components, lambda it: f"Lost: {it.lost}")


def exposed_at_most(connectors: int) -> Target:
    return Target(
        f"Arrive with at most {connectors} exposed connectors.",
        lambda it: it.exposed <= connectors,
        lambda it: f"Exposed: {it.exposed}",
    )


def defeat_an_enemy() -> Target:
    return Target("Defeat an enemy.", lambda it: it.enemies > 0)


def deliver_goods(goods: int) -> Target:
    text = f"Deliver {goods} goods or more."
    return Target(text, lambda it: it.goods >= goods, lambda it: f"Aboard: {it.goods}")


def deliver_special_cargo(tiles: int) -> Target:
    return Target(
        f"Deliver {tiles} tiles of special cargo or more."
        if tiles > 1
        else "Deliver a tile of special cargo.",
        lambda it: it.arrived and it.special_cargo >= tiles,
        lambda it: _why_out(it) or f"Aboard: {it.special_cargo}",
    )


def deliver_crew(crew: int) -> Target:
    text = f"Arrive with a crew of {crew} or more."
    return Target(text, lambda it: it.arrived and it.crew >= crew, lambda it: f"Crew: {it.crew}")


def deliver_aliens(aliens: int) -> Target:
    return Target(
        f"Arrive with {aliens} aliens or more." if aliens > 1 else "Arrive with an alien aboard.",
        lambda it: it.aliens >= aliens,
        lambda it: f"Aliens: {it.aliens}",
    )


def earn_by_mission(amount: int) -> Target:
    return Target(
        f"Earn {amount} credits or more from the mission.",
        lambda it: it.mission >= amount,
        lambda it: f"The mission would pay: {it.mission}",
    )
