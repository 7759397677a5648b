"""What a seat sees of the building phase, with the aids for the tile in its hand."""

from typing import Final

from spaceport.core.moves import Move
from spaceport.trucker import moves, permits
from spaceport.trucker.hulls import Hull
from spaceport.trucker.insurance import premium, weak_spot
from spaceport.trucker.mistakes import IN_BRIEF, fault
from spaceport.trucker.pictures import square_name
from spaceport.trucker.state import Builder, State, Yard
from spaceport.trucker.tiles import NO_TILE, TILES, TURNED
from spaceport.trucker.view_types import (
    AidView,
    BuilderView,
    HourglassView,
    PileView,
    TruckerOffer,
    YardView,
)

_LABELS: Final = {
    "draw": "Draw a tile",
    "lift": "Pick the loose tile up",
    "return": "Return",
    "aside": "Set aside",
    "close": "Put the pile back",
    "flip": "Flip the hourglass",
    "roll": "Roll the die",
    "fetch": "Pick up set-aside tile",
    "read": "Read pile",
    "finish": "Finish with order tile",
}
_TURNS: Final = ("", ", turned right", ", turned round", ", turned left")


def building_offer(state: State, move: Move) -> TruckerOffer:
    if move.verb == "place":
        label = f"Place at {state.board.names[move.args[0]]}{_TURNS[move.args[1]]}"
    elif move.verb == "take":
        label = f"Take {TILES[move.args[0]].kind.label}"
    else:
        label = _LABELS[move.verb] + move.text.removeprefix(move.verb)
    return {"move": move.text, "label": label, "final": True}


def builder_view(state: State, builder: Builder) -> BuilderView:
    return {
        "held": builder.tile if builder.holding else None,
        "loose": square_name(state.board, builder.loose),
        "turn": builder.turn,
        "aside": [
            None if tile == NO_TILE else {"tile": tile, "out": tile == builder.tile}
            for tile in builder.aside
        ],
        "reading": None if builder.reading is None else builder.reading + 1,
    }


def yard_view(state: State, yard: Yard, seat: int | None) -> YardView:
    holders = {player.order: holder for holder, player in enumerate(state.players)}
    view: YardView = {
        "face_down": len(yard.face_down),
        "face_up": [None if tile == NO_TILE else tile for tile in yard.face_up],
        "hourglass": _hourglass_view(state, yard),
        "piles": [_pile_view(state, yard, seat, place) for place in range(len(moves.READ))],
        "orders": [holders.get(place + 1) for place in range(len(state.players))],
        "closed": yard.closed,
        "aids": [],
        "keep_clear": [],
        "blocked": {},
    }
    if seat is not None:
        hull, builder = state.players[seat].ship.hull, yard.builders[seat]
        if builder.holding:
            view["aids"] = [_aid(hull, square, builder.tile) for square in hull.frontier()]
        view["keep_clear"] = hull.board.named(hull.keep_clear())
        view["blocked"] = _blocked(state, yard, seat)
    return view


def _hourglass_view(state: State, yard: Yard) -> HourglassView:
    runs, step = state.board.runs, permits.next_on_hourglass(state, yard)
    when = " when this run ends" if state.clock else " now"
    if step is None:
        note = "Time is up" if yard.closed else "Building ends with this run"
    elif step == moves.ROLL:
        note = f"Anyone may roll the {'second' if state.board.dice else 'first'} die{when}"
    else:
        who = "A finished player" if runs[yard.run + 1].finished_only else "Anyone"
        note = f"{who} may flip{when}"
    return {
        "runs": [{"name": run.name, "finished_only": run.finished_only} for run in runs],
        "run": yard.run,
        "length": state.settings.run_ms,
        "action": None if step is None else "roll" if step == moves.ROLL else "flip",
        "note": note,
    }


def _pile_view(state: State, yard: Yard, seat: int | None, place: int) -> PileView:
    pile = state.decks.piles[place]
    reader = next((at for at, each in enumerate(yard.builders) if each.reading == place), None)
    return {
        "size": len(pile.cards),
        "reader": reader,
        "read": seat in pile.readers,
        "cards": list(pile.cards) if seat is not None and reader == seat else None,
    }


def _aid(hull: Hull, square: int, tile: int) -> AidView:
    faults = [fault(hull, square, part) for part in TURNED[tile]]
    aid: AidView = {
        "square": hull.board.names[square],
        "fits": [turn for turn, rule in enumerate(faults) if not rule],
        "problems": [IN_BRIEF[rule] if rule else "" for rule in faults],
    }
    if hull.board.plan.premiums:
        aid["weak_spot"] = len(weak_spot(hull.with_part(square, TILES[tile])))
        aid["premium"] = premium(hull.board.plan, aid["weak_spot"])
    return aid


def _blocked(state: State, yard: Yard, seat: int) -> dict[str, str]:
    usable = {move.verb for move in permits.legal_moves(state, yard, seat)}
    tries = (moves.DRAW, moves.RETURN, moves.ASIDE, moves.READ[0], moves.FINISH[0])
    refusals = {
        move.verb: permits.refusal(state, yard, seat, move)
        for move in (*tries, moves.FLIP, moves.ROLL)
        if move.verb not in usable
    }
    return {verb: refusal.cause for verb, refusal in refusals.items() if refusal}
