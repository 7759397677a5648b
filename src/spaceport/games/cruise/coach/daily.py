"""The daily challenge: the last turns of a game for two, with a different module each day."""

from datetime import date
from typing import Final

from spaceport import registry
from spaceport.coach.challenges import PLAYER
from spaceport.coach.dailies import Daily
from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.games.cruise.coach.career.starts import GUEST_LETTERS, Company, Start, prepared
from spaceport.games.cruise.components.board import AREAS, RING_SIZE

MODULES_IN_TURN: Final = (
    (),
    ("location-bonuses",),
    ("cabin-matching",),
    ("advanced-technologies",),
    ("specialised-blueprints",),
)
SPACES_LEFT: Final = 4
_LASTING_UPGRADES: Final = ("A1", "A3", "R1", "R2", "F1", "F2", "F3")


def new_game(day: date, secret: str | None = None) -> Game:
    seed, modules = (
        secret or f"daily {day}",
        MODULES_IN_TURN[day.toordinal() % len(MODULES_IN_TURN)],
    )
    options = {"first": str(PLAYER), "modules": list(modules)}
    dealt, chance = (
        registry.new_game("cruise", 2, f"{seed} table", options),
        Chance(f"{seed} start"),
    )
    return prepared(dealt, Start(SPACES_LEFT, (_company(chance), _company(chance))), seed)


def _company(chance: Chance) -> Company:
    def letters(count: int) -> str:
        return "".join(chance.shuffled(GUEST_LETTERS)[:count])

    links, technologies = chance.shuffled(AREAS[:RING_SIZE]), chance.shuffled(AREAS[RING_SIZE:])
    return Company(
        money=7 + chance.below(6),
        ads=3 + chance.below(3),
        vp=30,
        reputation=3 + chance.below(4),
        stock=(2, 2, 2),
        ships=(letters(3), letters(1)),
        blueprints=letters(1),
        developments=(*links[:2], technologies[0]),
        flights=(chance.shuffled(_LASTING_UPGRADES)[0],),
    )


DAILY: Final = Daily("/cruise-daily", ("medium",), new_game)
