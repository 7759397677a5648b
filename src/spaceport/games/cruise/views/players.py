"""What everyone sees of one player."""

from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import GUESTS, NONE, RESOURCES, Goods
from spaceport.games.cruise.rules import scoring
from spaceport.games.cruise.rules.names import (
    BLUEPRINT,
    CRUISE,
    SHIP,
)
from spaceport.games.cruise.rules.steps.flight import day_in_space_goods
from spaceport.games.cruise.rules.steps.gains import funding_bonus
from spaceport.games.cruise.rules.steps.investing import hiring_cost
from spaceport.games.cruise.rules.steps.marketing import leaving_tokens
from spaceport.games.cruise.rules.tallies import cockpit_vp, destination_vp
from spaceport.games.cruise.state import OVER, Player, Ship, State
from spaceport.games.cruise.views.main_board import goods, guest_types


def player_view(state: State, seat: int) -> types.PlayerView:
    me = state.players[seat]
    tower = board.BASE_TOWER if state.is_rachel(seat) else state.layout.tower
    leaving = leaving_tokens(state) if state.layout.modules and seat == state.turn.seat else []
    return {
        "vp": scoring.total(state, seat) if state.phase == OVER else me.vp,
        "money": me.money,
        "ads": me.ads,
        "reputation": me.reputation,
        "wings": me.wings,
        "storage": [
            {
                "resource": name,
                "amount": me.stock[kind],
                "limit": me.storage(kind),
                "built": me.built[kind],
            }
            for kind, name in enumerate(RESOURCES)
        ],
        "idle_workers": me.idle[0],
        "idle_experts": me.idle[1],
        "experts": [
            {"id": name, "hired": expert in me.hired, "cost": hiring_cost(me, expert)}
            for expert, name in enumerate(board.EXPERTS)
        ],
        "tower": [_token(me, token, token in leaving) for token in tower],
        "upgrades": [board.UPGRADES[upgrade].id for upgrade in me.upgrades],
        "destination_vp": {name: destination_vp(me, kind) for kind, name in enumerate(GUESTS)},
        "ships": [_ship(state, seat, index) for index in range(len(me.ships))],
        "ship_limit": me.fleet_limit,
        "blueprints": [BLUEPRINT.ids[blueprint] for blueprint in me.blueprints],
        "hand_size": len(me.hand),
    }


def _token(me: Player, token: int, leaving: bool) -> types.TokenView:
    flipped = leaving or token == me.flipped
    funding = funding_bonus(me, token) if token < board.BROWN_TOKENS else None
    return {
        "id": board.TOKENS[token].id,
        "state": "gone" if token not in me.tower else "flipped" if flipped else "ready",
        "funding": goods(funding) if funding else None,
    }


def _ship(state: State, seat: int, index: int) -> types.ShipView:
    me = state.players[seat]
    ship = me.ships[index]
    return {
        "id": SHIP.ids[index],
        "cockpit": f"cockpit-{ship.cockpit}",
        "cockpit_vp": cockpit_vp(state, seat, ship),
        "engine": f"engine-{ship.engine}",
        "segments": [BLUEPRINT.ids[segment] for segment in ship.segments],
        "limit": me.fleet_limit + ship.framed,
        "cabins": ship.cabins,
        "launches": ship.launches,
        "flight": None if ship.on_earth else _flight(state, seat, ship),
    }


def _flight(state: State, seat: int, ship: Ship) -> types.FlightView:
    hers = Goods(reputation=len(ship.guests))  # GCS-7.2
    view: types.FlightView = {
        "cruise": CRUISE.ids[ship.cruise],
        "stop": ship.stop,
        "expert": ship.expert,
        "guests": guest_types(ship.guests),
        "token": None if ship.token == NONE else board.TOKENS[ship.token].id,
        "day_pays": goods(
            hers if state.is_rachel(seat) else day_in_space_goods(state, ship, ship.guests)
        ),
    }
    if ship.cube:
        view["cube"] = True
    return view
