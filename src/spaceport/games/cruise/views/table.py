"""What a seat sees, built up from the public table and its own hand."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from spaceport.core.differences import share_equal_parts
from spaceport.core.moves import Move
from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import NONE, Perk
from spaceport.games.cruise.rules import loop
from spaceport.games.cruise.rules.names import (
    ACTION,
    CARD,
)
from spaceport.games.cruise.rules.network import (
    Route,
    expert_perk,
    fee_rate,
    payees,
    worker_routes,
)
from spaceport.games.cruise.rules.steps.base import Action
from spaceport.games.cruise.rules.steps.workers import ChooseAction, ChooseMainOption
from spaceport.games.cruise.state import OVER, State
from spaceport.games.cruise.views import modules, refusals
from spaceport.games.cruise.views.checklist import checklists
from spaceport.games.cruise.views.main_board import (
    MainBoard,
    actions_at,
    areas,
    goal_view,
    guest_prices,
    main_board,
    outside_players,
    slot_view,
)
from spaceport.games.cruise.views.players import player_view
from spaceport.games.cruise.views.prompts import prompt_view
from spaceport.games.cruise.views.scores import result_view, score_sheet


class OwnParts(TypedDict):
    """The parts of a view that differ by seat, whoever is deciding."""

    seat: int | None
    hand: list[str]
    links: list[types.AreaView]
    technologies: list[types.AreaView]
    guest_prices: dict[str, int]
    checklists: list[types.Checklist]


class Views:
    """The views of one position. What a move cannot have changed is taken from `earlier`."""

    def __init__(self, state: State, setup: str, earlier: "Views | None") -> None:
        self.state = state
        self.outside_players = outside_players(state)
        alike = earlier if earlier and earlier.outside_players == self.outside_players else None
        self.board: MainBoard = alike.board if alike else main_board(state)
        self.own: dict[int, OwnParts] = {}
        players: list[types.PlayerView] = []
        for seat, me in enumerate(state.players):
            # The active player's view depends on the turn too.
            if alike and seat != state.turn.seat and me == alike.state.players[seat]:
                players.append(alike.public["players"][seat])
                if seat in alike.own:
                    self.own[seat] = alike.own[seat]
            else:
                players.append(player_view(state, seat))
        self.public: types.CruiseView = _public_view(state, setup, self.board, players)
        if earlier:
            share_equal_parts(earlier.public, self.public)

    def of(self, seat: int | None, legal: Sequence[Move]) -> types.CruiseView:
        """The public view, with what is the seat's own."""
        state, view = self.state, self.public.copy()
        if seat is None:
            return view
        if seat not in self.own:
            self.own[seat] = _own_parts(state, seat, self.public)
        view.update(self.own[seat])  # type: ignore[typeddict-item]
        if state.phase != OVER and state.steps[-1].seat == seat:
            view["placements"], view["blocked"] = _placements(state), _blocked(state, legal)
        if state.layout.modules:
            modules.add_own_parts(view, state, seat)
        return view


def _own_parts(state: State, seat: int, public: types.CruiseView) -> OwnParts:
    links, technologies, prices = public["links"], public["technologies"], public["guest_prices"]
    if seat != state.turn.seat:
        own_areas, prices = areas(state, seat), guest_prices(state, seat)
        links, technologies = own_areas[: board.RING_SIZE], own_areas[board.RING_SIZE :]
    return {
        "seat": seat,
        "hand": [CARD.ids[card] for card in state.players[seat].hand],
        "links": links,
        "technologies": technologies,
        "guest_prices": prices,
        "checklists": [] if state.phase == OVER else checklists(state, seat),
    }


def _public_view(
    state: State, setup: str, middle: MainBoard, players: list[types.PlayerView]
) -> types.CruiseView:
    over = state.phase == OVER
    active_areas = areas(state, state.turn.seat)
    view: types.CruiseView = {
        "game": "cruise",
        "seat": None,
        "setup": setup,
        **middle,  # type: ignore[typeddict-item]
        "prompt": None if over else prompt_view(state, loop.current_decision(state)),
        "turn": _turn(state),
        "links": active_areas[: board.RING_SIZE],
        "technologies": active_areas[board.RING_SIZE :],
        "cruises": [slot_view(state, slot) for slot in range(len(state.cruises))],
        "guest_prices": guest_prices(state, state.turn.seat),
        "goals": [goal_view(state, index) for index in range(3)],
        "players": players,
        "score_sheet": score_sheet(state),
        "result": result_view(state) if over else None,
        "hand": [],
        "checklists": [],
        "placements": {},
        "blocked": {},
    }
    if state.layout.modules:
        modules.add_public_parts(view, state)
    return view


def _turn(state: State) -> types.TurnView:
    turn = state.turn
    choice = next((step for step in state.steps if isinstance(step, ChooseAction)), None)
    actions = [step for step in state.steps if isinstance(step, Action) and not step.granted]
    return {
        "seat": turn.seat,
        "location": None if turn.location == NONE else board.LOCATIONS[turn.location],
        "meeting": turn.meeting,
        "actions_done": turn.actions_done,
        "actions_left": choice.left(state) if choice else 0,
        "action": ACTION.ids[actions[-1].tile()] if actions else None,
        "reach": _reach(state, choice.routes(state)) if choice else {},
        "cashed_in": turn.cashed_in,
        "played": [CARD.ids[card] for card in turn.played],
    }


def _reach(state: State, routes: Mapping[int, Route]) -> dict[str, types.Reach]:
    seat = state.turn.seat
    found: dict[str, types.Reach] = {}
    for location, route in routes.items():
        links, due = [board.AREAS[link] for link in route], payees(state, seat, route)
        for action in actions_at(state, location):
            found[action] = {"links": links, "fee": len(due) * fee_rate(state, seat), "payees": due}
    return found


def _placements(state: State) -> dict[str, dict[str, types.Reach]]:
    """For the kind of worker that would go: a normal one while there is any."""
    step = state.steps[-1]
    if not isinstance(step, ChooseMainOption):
        return {}
    trial = state.copy()
    trial.turn.perks |= expert_perk(state, step.seat, not state.players[step.seat].idle[0])
    chained = trial.has_perk(step.seat, Perk.LONG_REACH)
    return {
        name: _reach(trial, worker_routes(trial, step.seat, location, chained))
        for location, name in enumerate(board.LOCATIONS)
    }


def _blocked(state: State, legal: Sequence[Move]) -> dict[str, types.Reason]:
    found = refusals.blocked(state, legal)
    return {move.text: {"cause": why.cause, "rule": why.rule} for move, why in found.items()}
