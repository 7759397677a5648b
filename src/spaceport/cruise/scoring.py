"""Annual general meetings, final scoring and tie-breaks."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.events import NOBODY
from spaceport.cruise.components.board import COLUMN_VP, REPUTATION_VP, UNLAUNCHED_PENALTY
from spaceport.cruise.events import MeetingHeld
from spaceport.cruise.state import State
from spaceport.cruise.tallies import cockpit_vp, tally

LAST_YEAR: Final = 2
TIE_BREAKS: Final = ("progress cubes", "reputation", "final cockpit VP", "later turn order")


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


def annual_meeting(state: State, year: int) -> MeetingHeld:
    """GC-26.5 to GC-26.8. Years count from 0."""
    seats = range(len(state.players))
    best = max(player.reputation for player in state.players)
    leaders = tuple(seat for seat in seats if state.players[seat].reputation == best)
    wings = tuple(player.wings for player in state.players)
    cubes = tuple(state.cubes[year].count(seat) for seat in seats)
    points = tuple(wings[seat] * (cubes[seat] + (seat in leaders)) for seat in seats)
    return MeetingHeld(NOBODY, year + 1, wings, cubes, leaders, points)


def final_score(state: State, seat: int) -> FinalScore:
    """What final scoring would add now. It uses nothing up (GC-28.7)."""
    me = state.players[seat]
    return FinalScore(
        leftovers=(sum(me.stock) + me.money + me.ads + len(me.hand) + len(me.blueprints)) // 3,
        meeting=annual_meeting(state, LAST_YEAR).points[seat],
        reputation=REPUTATION_VP[me.reputation],
        segments=tally(state, seat, "segment-vp"),
        developments=COLUMN_VP[min(me.built)],
        cockpits=sum(
            cockpit_vp(state, seat, ship) - (0 if ship.launches else UNLAUNCHED_PENALTY)
            for ship in me.ships
        ),
    )


def total(state: State, seat: int) -> int:
    return state.players[seat].vp + sum(final_score(state, seat).parts())


def standing(state: State, seat: int) -> tuple[int, ...]:
    """The total, then the tie-breaks of GC-28.9 to GC-28.12. The higher is the better."""
    return (
        total(state, seat),
        tally(state, seat, "cubes"),
        state.players[seat].reputation,
        final_score(state, seat).cockpits,
        state.turn_order().index(seat),
    )


def ranking(state: State) -> list[int]:
    return sorted(state.turn_order(), key=lambda seat: standing(state, seat), reverse=True)


def deciding_tie_break(state: State) -> str | None:
    winner, second = (standing(state, seat) for seat in ranking(state)[:2])
    first_difference = next(index for index, each in enumerate(winner) if each != second[index])
    return TIE_BREAKS[first_difference - 1] if first_difference else None
