"""Annual general meetings, final scoring and tie-breaks."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.events import NOBODY
from spaceport.games.cruise.components.board import COLUMN_VP, REPUTATION_VP, UNLAUNCHED_PENALTY
from spaceport.games.cruise.rules.events import MeetingHeld
from spaceport.games.cruise.rules.tallies import cockpit_vp, tally
from spaceport.games.cruise.state import State

LAST_YEAR: Final = 2
TIE_BREAKS: Final = {
    "progress cubes": "GC-28.9",
    "reputation": "GC-28.10",
    "final cockpit VP": "GC-28.11",
    "later turn order": "GC-28.12",
}


@dataclass(slots=True)
class FinalScore:
    """GC-28.1 to GC-28.6"""

    leftovers: int
    meeting: int
    reputation: int
    segments: int
    developments: int
    cockpits: int

    def parts(self) -> tuple[int, ...]:
        return (
            self.leftovers,
            self.meeting,
            self.reputation,
            self.segments,
            self.developments,
            self.cockpits,
        )


def meeting_vp(wings: int, cubes: int, leads: bool) -> int:
    """GC-26.5, GC-26.7"""
    return wings * (cubes + leads)


def leftover_vp(pieces: int) -> int:
    """GC-28.1"""
    return pieces // 3


def final_cockpit_vp(scored: int, launched: bool) -> int:
    """GC-28.6"""
    return scored - (0 if launched else UNLAUNCHED_PENALTY)


def reputation_leaders(reputations: list[int]) -> tuple[int, ...]:
    """GC-26.7, GC-26.8"""
    best = max(reputations)
    return tuple([seat for seat, reputation in enumerate(reputations) if reputation == best])


def annual_meeting(state: State, year: int) -> MeetingHeld:
    """GC-26.5 to GC-26.8. Years count from 0."""
    seats = range(len(state.players))
    wings = tuple([player.wings for player in state.players])
    cubes = tuple([state.cubes[year].count(seat) for seat in seats])
    points = tuple([_meeting_vp(state, seat, year) for seat in seats])
    return MeetingHeld(NOBODY, year + 1, wings, cubes, _leaders(state), points)


def _leaders(state: State) -> tuple[int, ...]:
    return reputation_leaders([player.reputation for player in state.players])


def _meeting_vp(state: State, seat: int, year: int) -> int:
    cubes = state.cubes[year].count(seat)
    return meeting_vp(state.players[seat].wings, cubes, seat in _leaders(state))


def final_score(state: State, seat: int) -> FinalScore:
    """What final scoring would add now. It uses nothing up (GC-28.7)."""
    me = state.players[seat]
    return FinalScore(
        leftovers=leftover_vp(
            sum(me.stock) + me.money + me.ads + len(me.hand) + len(me.blueprints)
        ),
        meeting=_meeting_vp(state, seat, LAST_YEAR),
        reputation=REPUTATION_VP[me.reputation],
        segments=tally(state, seat, "segment-vp"),
        developments=COLUMN_VP[min(me.built)],
        cockpits=sum(
            final_cockpit_vp(cockpit_vp(state, seat, ship), ship.launches > 0) for ship in me.ships
        ),
    )


def total(state: State, seat: int) -> int:
    return state.players[seat].vp + sum(final_score(state, seat).parts())


def ranking_key(state: State, seat: int) -> tuple[int, ...]:
    me, cubes = state.players[seat], tally(state, seat, "cubes")
    turn = state.turn_order().index(seat)
    return ranking_key_of(me.vp, final_score(state, seat), cubes, me.reputation, turn)


def ranking_key_of(
    vp: int, score: FinalScore, cubes: int, reputation: int, turn: int
) -> tuple[int, ...]:
    """The total, then the tie-breaks of GC-28.9 to GC-28.12. The higher is the better."""
    return vp + sum(score.parts()), cubes, reputation, score.cockpits, turn


def ranking(state: State) -> list[int]:
    return sorted(state.turn_order(), key=lambda seat: ranking_key(state, seat), reverse=True)


def deciding_tie_break(state: State) -> str | None:
    winner, second = (ranking_key(state, seat) for seat in ranking(state)[:2])
    return tie_break(winner, second)


def tie_break(ahead: tuple[int, ...], behind: tuple[int, ...]) -> str | None:
    """What parts two standings, if their totals do not."""
    first_difference = next(index for index, each in enumerate(ahead) if each != behind[index])
    return list(TIE_BREAKS)[first_difference - 1] if first_difference else None
