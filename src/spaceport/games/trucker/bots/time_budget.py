"""How much time a builder can spare, counted in the tiles that it could look at."""

from math import ceil, exp
from typing import Final

from spaceport.games.trucker.rules.building.action_points import ALLOWANCE, ROUNDS
from spaceport.games.trucker.state import Building, State

FULL_SHARE: Final = 0.9
"""The share of its board at which a rival is expected to finish."""
ENDLESS: Final = 1000
_USUAL_LOOKS: Final = 2.1
"""For each tile, beyond attaching it. A rival's own pace counts for more as its ship grows."""
_PACE_DOUBT: Final = 12
"""In tiles."""
_MARGIN: Final = 4
"""The looks by which it means to win a race."""
_HOPELESS: Final = 0.6
"""Looks for each tile, below which a race is lost."""


class TimeBudget:
    def __init__(self, state: State, building: Building, seat: int, tile_ms: int) -> None:
        runs, turn = len(state.runs), building.turn
        self.per_tile = 2 if turn else 1
        """What attaching a tile takes: in turns it costs two draws."""
        self.points = turn.points[seat] if turn else None
        if turn:
            run = float(ROUNDS * ALLOWANCE)
            rounds = ROUNDS if turn.waiting else turn.rounds + 1
            left = (ROUNDS - rounds) * ALLOWANCE + float(turn.points[seat])
        else:
            run, left = state.settings.run_ms / tile_ms, state.clock / tile_ms
        self.time_left = left + run * (runs - building.run - 1) if state.rules.timed else ENDLESS
        """Until building ends, if the hourglass is never left standing."""
        hull = state.players[seat].ship.hull
        needed = (self.per_tile + 0.5) * max(
            1, FULL_SHARE * len(hull.board.usable) - len(hull.squares)
        )
        self.reach = min(1, ceil(4 * self.time_left / needed) / 4)
        """The share of the ship that there is time to complete, in quarters."""
        past = run * (building.run + 1) - left
        self.until_rival_finishes = float(ENDLESS)
        """Until the next rival is likely to finish."""
        self.past, self.rivals = (
            past,
            [
                rival.ship.hull
                for other, rival in enumerate(state.players)
                if other != seat and not rival.order
            ],
        )
        for hull in self.rivals:
            room = max(1, FULL_SHARE * len(hull.board.usable) - len(hull.squares))
            self.until_rival_finishes = min(
                self.until_rival_finishes, room * (past + 15) / (len(hull.squares) + 3)
            )

    def looks(self, tiles: float, fewest: float, most: float) -> float:
        """For each of so many tiles still to be attached. A race cuts them to `fewest` at worst."""
        tiles = max(tiles, 1)
        time_left, until_rival_finishes = (
            time / tiles + 1 - self.per_tile for time in (self.time_left, self.until_rival_finishes)
        )
        return max(0.5, min(0.8 * time_left, max(fewest, 0.8 * until_rival_finishes), most))

    def overtake_risk(self, tiles: float) -> float:
        """The chance that one more look lets a rival finish first."""
        lead = self.until_rival_finishes - (self.per_tile + 0.5) * tiles
        doubt = 8 + self.until_rival_finishes / 3
        return exp(-abs(lead) / doubt) / (2 * doubt)

    def looks_to_win(self, tiles: float) -> float:
        """For each tile, to finish just before every rival who can still be beaten."""
        found = [float(ENDLESS)]
        for hull in self.rivals:
            usual = _PACE_DOUBT * (self.per_tile + _USUAL_LOOKS)
            pace = (self.past + usual) / (len(hull.squares) + _PACE_DOUBT)
            room = len(hull.board.usable.difference(hull.squares, hull.keep_clear()))
            until = pace * max(0.5, FULL_SHARE * room - 0.5)
            if self.points is not None:  # The rest of this turn comes before the rival's next.
                until = self.points + max(_MARGIN, until - ALLOWANCE / 2)
            if until / max(1, tiles) + 1 - self.per_tile > _HOPELESS or tiles < 3:
                found.append(max(1, (until - _MARGIN) / max(1, tiles) + 1 - self.per_tile))
        return min(found)
