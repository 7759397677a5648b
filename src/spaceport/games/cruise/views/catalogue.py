"""The components as a page needs them: names, texts and printed values, by id."""

from functools import cache
from typing import Final, Literal

from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import GUESTS, RESOURCES, Moment
from spaceport.games.cruise.components.cards import CARDS, Card
from spaceport.games.cruise.components.modules import MODULES, VARIANTS
from spaceport.games.cruise.components.segments import COLUMNS
from spaceport.games.cruise.components.ships import (
    BLUEPRINTS,
    COCKPITS,
    CRUISES,
    ENGINES,
    STOPS,
    Cockpit,
    base_blueprint,
)
from spaceport.games.cruise.components.solo import CARD_ACTION_NAMES, SOLO_CARDS
from spaceport.games.cruise.components.starting_upgrades import STARTING_UPGRADES
from spaceport.games.cruise.components.tiles import EXPERT_TILES, GOALS, TECHNOLOGIES
from spaceport.games.cruise.rules.names import (
    AREA,
    BLUEPRINT,
    CARD,
    CRUISE,
    STARTING_UPGRADE,
    TECHNOLOGY,
    amounts,
    goods_view,
)
from spaceport.games.cruise.views.main_board import goods, guest_types

_MOMENTS: Final = {
    Moment.ANY_TIME: "Any time in your turn",
    Moment.PLACED: "After placing a worker",
    Moment.FIRST_ACTION_DONE: "After a worker's first action",
    Moment.BUMPED: "When a rival bumps your worker",
    Moment.MEETING: "When you call a meeting",
    Moment.MEETING | Moment.RECALL: "At a meeting, or the recall before the last turn",
    Moment.MEETING_OPENS: "As you call a meeting",
    Moment.BOARDING: "At a launch, before boarding",
    Moment.FUELLING: "At a launch, after boarding",
    Moment.CUBE_ADDED: "When you add a progress cube",
    Moment.DESTINATION: "When a ship is at a destination",
    Moment.BUMPING: "When you bump a rival's worker",
    Moment.MARKER_ADVANCED: "When you advance a technology",
    Moment.LINK_BUILT: "After building on a link",
    Moment.MEETING_DONE: "After a meeting's action",
    Moment.LAUNCHING: "As your launch",
    Moment.STOP_DONE: "After a ship's stop",
    **{1 << number: f"With {action.name}" for number, action in enumerate(board.ACTIONS)},
}

_EXPERTS: Final[dict[str, types.Named]] = {
    "tower": {
        "name": "Tower expert",
        "text": "Costs 3 money per gray token still in your tower.",
        "rule": "GC-15.3",
    },
    "development": {
        "name": "Development expert",
        "text": "Costs 2 money per development still in your food and oxygen rows.",
        "rule": "GC-15.2",
    },
}

_BONUS_LINES: Final[list[types.BonusLine]] = [
    {"label": "Funding bonuses", "rule": "GC-7.3", "logged_as": ["GC-7.3"]},
    {"label": "Engines and tokens", "rule": "GC-10.3", "logged_as": ["GC-10.3", "GC-16.2"]},
    {"label": "Days in space", "rule": "GC-22.3", "logged_as": ["GC-22.3"]},
    {
        "label": "Reputation beyond 18",
        "rule": "GC-25.2",
        "logged_as": [
            "GC-13.3",
            "GC-14.7",
            "GC-16.16",
            "GC-17.8",
            "GC-19.1",
            "GA-6.11",
            "GA-11.12",
        ],
    },
    {"label": "Location bonuses", "rule": "GA-5.5", "logged_as": ["GA-5.5"]},
    {"label": "Penalties", "rule": "GC-25.3", "logged_as": ["GC-1.11"]},
]

_STAND_INS: Final[list[types.StandIn]] = [
    {"provenance": "inferred", "text": "The pairs of actions on the introductory board."},
    {"provenance": "stand-in", "text": "Where those pairs lie in the ring."},
    {"provenance": "stand-in", "text": "Three of the four introductory technologies."},
    {"provenance": "inferred", "text": "The amounts that the introductory goals ask for."},
    {"provenance": "stand-in", "text": "Which neutral map is on the back of which technology."},
    {
        "provenance": "stand-in",
        "text": "The names of locations, upgrades and expert tiles are ours.",
    },
]


@cache
def catalogue() -> types.CruiseCatalogue:
    return {
        "locations": dict(zip(board.LOCATIONS, board.LOCATION_NAMES, strict=True)),
        "areas": {AREA.ids[area]: name for area, name in AREA.names.items()},
        "actions": {
            each.id: {"name": each.name, "text": each.text, "rule": each.rule}
            for each in board.ACTIONS
        },
        "cards": {CARD.ids[number]: _card(number, card) for number, card in CARDS.items()},
        "technologies": {
            TECHNOLOGY.ids[number]: {
                "number": number,
                "name": tile.name,
                "short": tile.short,
                "text": tile.text,
                "rule": "GC-14.9",
                "improved_short": tile.improved_short,
                "improved_text": tile.improved_text,
                "premium": tile.premium,
            }
            for number, tile in TECHNOLOGIES.items()
        },
        "expert_tiles": {
            tile.id: {"name": tile.name, "text": tile.text, "rule": "GC-15.8"}
            for tile in EXPERT_TILES.values()
        },
        "experts": _EXPERTS,
        "upgrades": {each.id: _upgrade(each) for each in board.UPGRADES},
        "tokens": {each.id: _token(number, each) for number, each in enumerate(board.TOKENS)},
        "goals": {
            name: {"name": goal.name, "text": goal.text, "rule": "GC-24.2"}
            for name, goal in GOALS.items()
        },
        "cockpits": {f"cockpit-{number}": _cockpit(each) for number, each in COCKPITS.items()},
        "engines": {f"engine-{number}": goods(bonus) for number, bonus in ENGINES.items()},
        "blueprints": {BLUEPRINT.ids[number]: _blueprint(number) for number in BLUEPRINTS},
        "cruises": {
            CRUISE.ids[number]: {
                "stops": [STOPS[stop] for stop in each.stops],
                "fuel": each.fuel,
            }
            for number, each in CRUISES.items()
        },
        "reputation": [
            {"icon": _icon(space), "fee": board.FEE_RATES[space], "vp": board.REPUTATION_VP[space]}
            for space in range(board.MAX_REPUTATION + 1)
        ],
        "offer_surcharges": list(board.OFFER_SURCHARGES),
        "agenda_bonuses": [goods(bonus) for bonus in board.AGENDA_BONUSES],
        "guest_prices": dict(zip(board.GUEST_SOURCES, board.GUEST_PRICES, strict=True)),
        "bonus_lines": _BONUS_LINES,
        "development_costs": list(board.DEVELOPMENT_COSTS),
        "silo_top": board.SILO_TOP,
        "hand_limit": board.HAND_LIMIT,
        "solo_cards": [
            {
                "first_choice": card.first_choice,
                "fallback": card.fallback,
                "numbers": list(card.numbers),
                "location": board.LOCATIONS[card.location],
            }
            for _, card in sorted(SOLO_CARDS.items())
        ],
        "solo_actions": CARD_ACTION_NAMES,
        "stand_ins": _STAND_INS,
        "modules": {
            name: {
                "name": each.name,
                "expansion": each.expansion,
                "text": each.adds,
                "needs_standard_setup": each.needs_standard_setup,
            }
            for name, each in MODULES.items()
        },
        "variant_modules": {name: each.module for name, each in VARIANTS.items()},
        "location_bonuses": {each.id: _location_bonus(each) for each in board.LOCATION_BONUSES},
        "starting_upgrades": {
            STARTING_UPGRADE.ids[number]: {
                "token": board.TOKENS[each.token].id,
                "upgrade": board.UPGRADES[each.upgrade].id,
                "bonus": _token_bonus(board.TOKENS[each.token]),
            }
            for number, each in STARTING_UPGRADES.items()
        },
        "track_premiums": list(board.TRACK_PREMIUMS.values()),
    }


def _blueprint(number: int) -> types.BlueprintInfo:
    each = BLUEPRINTS[number]
    info: types.BlueprintInfo = {
        "name": each.name,
        "icons": guest_types(each.icons),
        "cost": each.cost,
        "vp": each.vp,
    }
    if number != base_blueprint(number):
        info["base"] = BLUEPRINT.ids[base_blueprint(number)]
        info["top"], info["bottom"] = COLUMNS[each.top], COLUMNS[each.bottom]
    if each.effect is not None:
        food, oxygen, fuel = each.effect.stock
        info["effect"] = each.effect.text
        info["gain"] = goods(each.effect.gain)
        info["gain"].update(goods_view(food=food, oxygen=oxygen, fuel=fuel))
    return info


def _location_bonus(bonus: board.LocationBonus) -> types.Named:
    pays = amounts(goods(bonus.gain)) + (" from the silo" if bonus.gain.resources else "")
    per = "for each link beside it" if bonus.per == 1 else "if both links beside it are ones"
    return {
        "name": "Location bonus",
        "text": f"Once it is active, a worker that arrives earns {pays} {per} that you built on.",
        "rule": "GA-5.5",
    }


def _card(number: int, card: Card) -> types.CardInfo:
    return {
        "number": number,
        "name": card.name,
        "resource": RESOURCES[card.resource],
        "when": _MOMENTS[card.moments],
        "short": card.short,
        "text": card.text,
        "rule": "GC-19.1",
    }


def _upgrade(upgrade: board.Upgrade) -> types.UpgradeInfo:
    kind = GUESTS[upgrade.destination]
    return {"name": upgrade.name, "text": upgrade.text, "rule": "GC-23.1", "type": kind}


def _token_bonus(token: board.Token) -> str:
    if token.development_discount:
        return f"a development for {token.development_discount} less"
    return token.text or amounts(goods(token.bonus))


def _token(number: int, token: board.Token) -> types.TokenInfo:
    brown, bonus = number < board.BROWN_TOKENS, _token_bonus(token)
    later = "its funding bonus is doubled" if brown else "the tower expert costs 3 less"
    return {
        "name": token.name[0].upper() + token.name[1:],
        "text": f"Flip it when you schedule a cruise, for {bonus}. Once it has left, {later}.",
        "rule": "GC-16.6" if brown else "GC-16.7" if number in board.BASE_TOWER else "GA-8.3",
        "brown": brown,
        "bonus": goods(token.bonus),
    }


def _cockpit(cockpit: Cockpit) -> types.CockpitInfo:
    name = f"{cockpit.vp} VP per {cockpit.unit}"
    return {
        "name": name,
        "text": f"Scores {name}, over all that you own, at each launch and at the end of the game.",
        "rule": "GC-10.7",
        "vp": cockpit.vp,
        "per": cockpit.unit,
    }


def _icon(space: int) -> Literal["money", "ads", "resources"] | None:
    return next(
        (board.ICON_NAMES[icon] for icon in range(3) if space in board.ICON_STEPS[icon]), None
    )
