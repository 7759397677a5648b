"""Tiles, strikes, mistakes and boards as JSON, for views, events and the ship tools."""

from spaceport.games.trucker.boards.boards import Board, board_of
from spaceport.games.trucker.boards.geometry import OFF
from spaceport.games.trucker.boards.plans import LINKS
from spaceport.games.trucker.box.kinds import ALIENS
from spaceport.games.trucker.box.levels import Level
from spaceport.games.trucker.box.tiles import SIDES, Part
from spaceport.games.trucker.display.words import colours
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.intruders import Walk
from spaceport.games.trucker.ships.mistakes import mistakes
from spaceport.games.trucker.ships.ships import Wreck
from spaceport.games.trucker.ships.threats import Strike
from spaceport.games.trucker.view_types.components import AreaView, BoardView, PartView, TileView
from spaceport.games.trucker.view_types.players import MistakeView, StrikeView, WalkView


def tile_view(part: Part) -> TileView:
    return {"kind": part.name, "sides": part.digits, "facing": part.facing}


def part_view(laden: Wreck) -> PartView:
    part = laden.part
    view: PartView = {
        "square": laden.square,
        "kind": part.name,
        "sides": part.digits,
        "facing": part.facing,
    }
    if laden.humans:
        view["humans"] = laden.humans
    if laden.alien is not None:
        view["alien"] = ALIENS[laden.alien]
    if laden.sleepers:
        view["sleepers"] = laden.sleepers
    if laden.cells:
        view["cells"] = laden.cells
    if laden.goods:
        view["goods"] = colours(laden.goods)
    return view


def square_name(board: Board, square: int) -> str | None:
    return None if square == OFF else board.names[square]


def strike_view(board: Board, strike: Strike) -> StrikeView:
    return {
        "line": strike.line,
        "path": board.named(strike.path),
        "square": square_name(board, strike.square),
        "outcome": strike.outcome,
        "by": square_name(board, strike.by),
    }


def walk_view(board: Board, walk: Walk) -> WalkView:
    path = board.named(walk.route[: walk.entered])
    return {"hand": SIDES[walk.hand], "path": path, "end": walk.end, "killed": walk.killed}


def mistake_views(hull: Hull) -> list[MistakeView]:
    return [
        {"rule": each.rule, "squares": hull.board.named(each.squares), "message": each.message}
        for each in mistakes(hull)
    ]


def board_view(board: Board, level: Level) -> BoardView:
    plan = board.plan
    view: BoardView = {
        "name": plan.name,
        "level": plan.level,
        "geometry": plan.geometry,
        "blurb": plan.blurb,
        "stand_in": plan.stand_in,
        "columns": list(plan.drawing.columns),
        "rows": list(plan.drawing.rows),
        "grid": list(plan.drawing.grid),
        "splice": board.geometry.splice(),
        "ships": _areas(board),
        "areas": _areas(board_of(plan)),
        "links": [
            {"square": board.names[square], "mark": mark, "open": square in board.usable}
            for square, mark in enumerate(board.marks)
            if mark in LINKS
        ],
        "dice": list(board.dice),
        "loss_limit": plan.loss_limit,
        "premiums": list(plan.premiums),
        "policies": [{"premium": premium, "limit": limit} for premium, limit in plan.policies],
        "bonuses": list(level.bonuses),
        "looks_bonus": level.looks_bonus,
        "start_gap": level.start_gap,
    }
    if plan.halves:
        view["halves"] = list(plan.halves)
    return view


def _areas(board: Board) -> list[AreaView]:
    areas = zip(board.area_names, board.areas, strict=True)
    return [{"name": name, "squares": board.named(squares)} for name, squares in areas]
