"""The goals that a scenario can set."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from spaceport.coach.challenges import PLAYER, Goal
from spaceport.core.game import Game
from spaceport.games.cruise.components.board import TRACK_END
from spaceport.games.cruise.rules.scoring import total
from spaceport.games.cruise.rules.tallies import tally
from spaceport.games.cruise.state import FROM_EXCURSIONS, State


@dataclass(frozen=True)
class Measure:
    """`sentence` asks for `{}` of it, which is always more than one."""

    sentence: str
    count: Callable[[Game], int]


def _state(game: Game) -> State:
    assert isinstance(game.position, State)
    return game.position


def _tally(name: str) -> Callable[[Game], int]:
    return lambda game: tally(_state(game), PLAYER, name)


def _events(kind: str) -> Callable[[Game], int]:
    return lambda game: sum(each.seat == PLAYER and each.kind() == kind for each in game.events())


MEASURES: Final = {
    "guests": Measure("Welcome {} guests aboard.", _events("GuestBoarded")),
    "cards": Measure("Play {} agenda cards for their effects.", _events("CardPlayed")),
    "triggers": Measure("Trigger segments {} times.", _events("SegmentTriggered")),
    "segments": Measure("End with {} segments in your ships.", _tally("segments")),
    "developments": Measure("End with {} developments.", _tally("developments")),
    "reputation": Measure("End with {} reputation.", _tally("reputation")),
    "experts": Measure("End with {} experts.", _tally("experts")),
    "upgrades": Measure(
        "End with {} upgrades.", lambda game: len(_state(game).players[PLAYER].upgrades)
    ),
    "excursions": Measure(
        "Earn {} VP from excursions.",
        lambda game: _state(game).players[PLAYER].vp_by_source[FROM_EXCURSIONS],
    ),
    "improved": Measure(
        "See {} technologies improved.", lambda game: _state(game).markers.count(TRACK_END)
    ),
}


def at_least(count: int, name: str) -> Goal:
    measure = MEASURES[name]
    return Goal(
        measure.sentence.format(count),
        lambda game: measure.count(game) >= count,
        lambda game: f"{measure.count(game)} of {count}",
    )


def score(vp: int) -> Goal:
    def progress(game: Game) -> str:
        now = total(_state(game), PLAYER)
        return f"{now} of {vp}" if game.over else f"{now} of {vp}, if the game ended now"

    return Goal(f"Score {vp} VP.", lambda game: game.scores[PLAYER] >= vp, progress)


def win() -> Goal:
    return Goal("Win the game.", lambda game: PLAYER in game.winners, _standing)


def win_by(vp: int) -> Goal:
    return Goal(f"Win by {vp} VP.", lambda game: lead(game) >= vp, _standing)


def lead(game: Game) -> int:
    """Over the best rival, were the game scored now."""
    state = _state(game)
    totals = [total(state, player) for player in range(len(state.players))]
    return totals.pop(PLAYER) - max(totals)


def _standing(game: Game) -> str:
    vp = lead(game)
    if game.over:
        return f"{vp} VP ahead" if vp >= 0 else f"{-vp} VP behind"
    if vp >= 0:
        return f"{vp} VP ahead, if the game ended now"
    return f"{-vp} VP behind, if the game ended now"
