"""A seat's view, built up from what it may see."""

from spaceport.core.differences import share_equal_parts
from spaceport.games.trucker.components.boards.board import Board
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.components.card_list import CARDS
from spaceport.games.trucker.components.cards import CANNONS, ENGINES
from spaceport.games.trucker.components.kinds import CYAN, HEAVY
from spaceport.games.trucker.rules.effects.damage import crewed_ship
from spaceport.games.trucker.rules.flight.settlement import winners
from spaceport.games.trucker.rules.modules.handicaps import NO_HANDICAP, handicap_of
from spaceport.games.trucker.rules.modules.missions.choice import missions_by_flight
from spaceport.games.trucker.rules.modules.missions.module import mission_of
from spaceport.games.trucker.rules.modules.rough_roads.deck import in_force
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.insurance import premium, weak_spot
from spaceport.games.trucker.ships.ships import ANY_SHIP, Ship
from spaceport.games.trucker.ships.strength import from_halves, max_strength, strength
from spaceport.games.trucker.ships.views import (
    board_view,
    mistake_views,
    part_view,
    strike_view,
    walk_view,
)
from spaceport.games.trucker.state import BUILDING, CHECK, LAUNCH, OVER, Attack, Result, State
from spaceport.games.trucker.view_types.components import BoardView, PartView
from spaceport.games.trucker.view_types.decisions import DecisionView
from spaceport.games.trucker.view_types.game import AttackView, FlightView, ResultView, TruckerView
from spaceport.games.trucker.view_types.players import FiguresView, PlayerView, WeakSpotView
from spaceport.games.trucker.views.building import builder_view, building_view
from spaceport.games.trucker.views.missions import mission_view
from spaceport.games.trucker.views.rough_roads import hazards_view, road_views
from spaceport.games.trucker.views.titles import title_views
from spaceport.games.trucker.words import colours


class Views:
    """The views of one position. What a move has left alone is taken from `earlier`."""

    def __init__(self, state: State, earlier: "Views | None") -> None:
        self.state = state
        if earlier and (earlier.state.phase != state.phase or earlier.state.round != state.round):
            earlier = None
        self.players: list[PlayerView] = []
        for seat, player in enumerate(state.players):
            unchanged = earlier is not None and earlier.state.players[seat].ship == player.ship
            kept = earlier.players[seat] if earlier and unchanged else None
            self.players.append(_player_view(state, seat, kept))
        if earlier:
            share_equal_parts(earlier.players, self.players)
        self.results: list[list[ResultView]] = (
            earlier.results
            if earlier and earlier.state.results is state.results
            else [[_result_view(each) for each in flight] for flight in state.results]
        )
        self.boards: list[tuple[Board, BoardView]] = earlier.boards.copy() if earlier else []

    def of(self, seat: int | None) -> TruckerView:
        return _view_of(self.state, seat, self)

    def board(self, seat: int) -> BoardView:
        board = self.state.players[seat].ship.hull.board
        for known, view in self.boards:
            if known is board:
                return view
        self.boards.append((board, board_view(board, self.state.level)))
        return self.boards[-1][1]


def _view_of(state: State, seat: int | None, shared: Views) -> TruckerView:
    players = shared.players.copy()
    for own in () if seat is None else state.team(seat):  # GT-1.6
        players[own] = players[own].copy()
        players[own]["credits"] = state.players[own].credits
    launched = state.phase not in (BUILDING, CHECK, LAUNCH)
    view: TruckerView = {
        "seat": seat,
        "stage": state.phase,
        "flights": [ship_class.name for ship_class in state.settings.flights],
        "round": state.round,
        "assisted": state.settings.assisted if seat is None else state.is_assisted(seat),
        "board": shared.board(seat or 0),
        "players": players,
        "deadline": state.clock or None,
        "yard": building_view(state, state.building, seat) if state.building else None,
        "flight": _flight_view(state, seat) if launched else None,
        "decision": None if seat is None else _decision_view(state, seat),
        "results": shared.results,
        "winners": list(winners(state)) if state.phase == OVER else [],
    }
    if state.settings.expansions:
        view["expansions"] = list(state.settings.expansions)
    mission = mission_of(state)
    if mission is not None:
        view["mission"] = mission_view(state, mission)
    if state.settings.modules and any(missions_by_flight(state.settings)):
        view["missions"] = [x.id if x else None for x in missions_by_flight(state.settings)]
    if state.titles:
        view["titles"] = title_views(state)
    if state.rules.modules and in_force(state):
        view["rough_roads"] = road_views(state)
    if _variants(state):
        view["variants"] = _variants(state)
    return view


def _variants(state: State) -> list[str]:
    settings = state.settings
    names = ["turns"] if settings.in_turns else []
    names += state.rules.variants
    if settings.teams:
        names.append("teams")
    if settings.switching:
        names.append("switching")
    return names


def _player_view(state: State, seat: int, kept: PlayerView | None) -> PlayerView:
    """`kept` is an earlier view with the same ship."""
    player = state.players[seat]
    ship, hull = player.ship, player.ship.hull
    on_track = not state.building and not player.out
    unchecked = state.phase in (BUILDING, CHECK)
    view: PlayerView = {
        "parts": kept["parts"] if kept else _parts(ship),
        "figures": kept["figures"] if kept else figures_view(crewed_ship(state, seat)),
        "ships": [
            {"name": name, "tiles": len(hull.ship(area)), "pieces": len(hull.pieces(area))}
            for area, name in enumerate(hull.board.area_names)
        ],
        "mistakes": mistake_views(hull) if unchecked else [],
        "weak_spot": weak_spot_view(hull) if unchecked or state.phase == LAUNCH else None,
        "builder": builder_view(state, state.building.builders[seat]) if state.building else None,
        "order": player.order or None,
        "credits": player.credits if state.phase == OVER else None,  # GT-1.6
        "debt": player.debt,
        "lost": player.lost,
        "loss_limit": player.loss_limit,
        "loss_cost": state.loss_cost(seat),
        "position": player.position if on_track else None,
        "place": state.flying().index(seat) + 1 if on_track else None,
        "out": player.out or None,
        "deciding": player.steps[-1].prompt(state, seat).kind if player.choices else None,
        "declared": None if player.declared is None else from_halves(player.declared),
        "planet": None if player.planet is None else player.planet + 1,
        "strikes": [strike_view(hull.board, strike) for strike in player.strikes],
        "outcomes": list(player.outcomes),
    }
    _add_extras(view, state, seat)
    return view


def _parts(ship: Ship) -> list[PartView]:
    return [part_view(ship.loaded_part(square)) for square in ship.hull.squares]


def _add_extras(view: PlayerView, state: State, seat: int) -> None:
    """What only expansions and variants bring."""
    player = state.players[seat]
    board = player.ship.hull.board
    if board.ship_class.halves:
        view["board"] = board_view(board, state.level)
    if (state.rules.modules and in_force(state)) or player.ship.hull.by_role().special_cargo:
        view["hazards"] = hazards_view(state, seat)
    if state.settings.teams:
        view["partner"] = state.team(seat)[1]
    handicap = handicap_of(state.rules, seat)
    if handicap != NO_HANDICAP:
        view["handicap"] = handicap
    if player.ship.trade_name and player.ship.aliens[CYAN] != OFF:
        view["trade"] = player.ship.trade_name
    if player.loans:
        view["loans"] = player.loans
    if player.jumped:
        view["jumped"] = True
    if player.thrusters:
        view["thrusters"] = board.named(player.thrusters)
    if player.walks:
        view["walks"] = [walk_view(board, walk) for walk in player.walks if walk.entered]


def figures_view(ship: Ship) -> FiguresView:
    parts = [ship.hull.part(square) for square in ship.hull.squares]
    view: FiguresView = {
        "cannons": [from_halves(strength(ship, CANNONS)), from_halves(max_strength(ship, CANNONS))],
        "engines": [from_halves(strength(ship, ENGINES)), from_halves(max_strength(ship, ENGINES))],
        "crew": ship.crew(),
        "cells": ship.cells_left(ANY_SHIP),
        "cargo": len(ship.cargo()),
        "capacity": sum(part.kind.containers for part in parts),
        "shielded": [side for side in range(4) if any(part.shields(side) for part in parts)],
        "exposed": ship.hull.exposed(),
    }
    if ship.hull.with_cargo(HEAVY):
        view["weight"] = sum(part.kind.weight for part in parts)
    return view


def weak_spot_view(hull: Hull) -> WeakSpotView | None:
    if not hull.board.ship_class.premiums:
        return None
    squares = weak_spot(hull)
    return {
        "squares": hull.board.named(squares),
        "premium": premium(hull.board.ship_class, len(squares)),
    }


def _flight_view(state: State, seat: int | None) -> FlightView:
    decks, read = state.decks, state.decks.read_by(seat)
    view: FlightView = {
        "cards": len(decks.turned) + len(decks.deck),
        "turned": list(decks.turned),
        "next_level": CARDS[decks.deck[0]].level if decks.deck else None,  # GT-8.8
        "line": state.zone_line,
        "attack": _attack_view(state.attack) if state.attack else None,
        "known": sorted(card for card in read if card not in decks.turned),
    }
    if decks.deck and state.box.cards[decks.deck[0]].hard:  # GM-9.5
        view["next_hard"] = True
    if decks.stacked:
        view["upcoming"] = [card if card in read else None for card in decks.deck]
    return view


def _attack_view(attack: Attack) -> AttackView:
    return {
        "index": attack.index,
        "kind": attack.kind,
        "side": None if attack.aim.side == OFF else attack.aim.side,
        "turned": attack.turned,
        "dice": list(attack.aim.dice),
        "roller": attack.roller,
    }


def _decision_view(state: State, seat: int) -> DecisionView | None:
    player = state.players[seat]
    if not player.choices:
        return None
    prompt = player.steps[-1].prompt(state, seat)
    view: DecisionView = {
        "kind": prompt.kind,
        "title": prompt.title,
        "text": prompt.text,
        "rule": prompt.rule,
        "suggested": player.steps[-1].suggest(state, seat).text,
        "routine": prompt.routine,
    }
    if prompt.dock is not None:
        view["dock"] = colours(prompt.dock)
    return view


def _result_view(result: Result) -> ResultView:
    view: ResultView = {
        "tiles": result.tiles,
        "place": result.place,
        "rewards": result.rewards,
        "premium": result.premium,
        "bonus": result.bonus,
        "looks": result.looks,
        "exposed": result.exposed,
        "goods": colours(result.goods),
        "sales": result.sales,
        "lost": result.lost,
        "losses": result.losses,
        "waived": result.waived,
        "net": result.net,
    }
    if result.fares:
        view["fares"] = result.fares
    if result.fees:
        view["fees"] = result.fees
    if result.subsidy:
        view["subsidy"] = result.subsidy
    if result.titles:
        view["titles"] = result.titles
    if result.mission:
        view["mission"] = result.mission
    if result.interest:
        view["interest"] = result.interest
    return view
