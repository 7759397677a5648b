"""The score sheet and the result."""

from typing import Final

from spaceport.core.events import mention
from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components import board
from spaceport.games.cruise.rules import scoring
from spaceport.games.cruise.state import State

_DURING_PLAY: Final = (
    ("launches", "Cockpits at launch", "GC-20.17"),
    ("excursions", "Excursions", "GC-22.12"),
    ("meeting-1", "Annual meeting, year 1", "GC-26.3"),
    ("meeting-2", "Annual meeting, year 2", "GC-26.4"),
)
_FINAL: Final = (
    ("leftovers", "Leftovers", "GC-28.1"),
    ("meeting-3", "Annual meeting, year 3", "GC-28.2"),
    ("reputation", "Reputation", "GC-28.3"),
    ("segments", "Segments", "GC-28.4"),
    ("developments", "Developments", "GC-28.5"),
    ("cockpits", "Cockpits", "GC-28.6"),
)


def score_sheet(state: State) -> list[types.ScoreLine]:
    players = state.players
    finals = [scoring.final_score(state, seat).parts() for seat in range(len(players))]
    rest = [me.vp - board.STARTING_VP - sum(me.vp_by_source) for me in players]
    return [
        _line(("start", "Starting VP", "GC-3.25"), [board.STARTING_VP] * len(players)),
        *(
            _line(name, [me.vp_by_source[n] for me in players])
            for n, name in enumerate(_DURING_PLAY)
        ),
        _line(("bonuses", "Bonuses and penalties", "GC-7.3"), rest),
        *(_line(name, [parts[n] for parts in finals]) for n, name in enumerate(_FINAL)),
    ]


def _line(name: tuple[str, str, str], points: list[int]) -> types.ScoreLine:
    return {
        "id": name[0],
        "label": name[1],
        "rule": name[2],
        "final": name in _FINAL,
        "points": points,
    }


def result_view(state: State) -> types.Result:
    ranking, by = scoring.ranking(state), scoring.deciding_tie_break(state)
    return {
        "ranking": ranking,
        "tie_break": by,
        "tie_text": _tie_text(state, ranking[0], ranking[1], by) if by else None,
    }


def _tie_text(state: State, winner: int, second: int, by: str) -> str:
    ahead, behind = scoring.ranking_key(state, winner), scoring.ranking_key(state, second)
    place = list(scoring.TIE_BREAKS).index(by) + 1
    figures = f"{ahead[place]} to {behind[place]}"
    if place == len(scoring.TIE_BREAKS):
        figures = f"place {ahead[place] + 1} to place {behind[place] + 1}"
    return f"The tie at {ahead[0]} VP goes to {mention(winner)} on {by}: {figures}."
