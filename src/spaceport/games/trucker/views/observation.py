"""What a seat sees, as numbers. Trained policies rely on every feature keeping its place."""

from dataclasses import dataclass
from typing import Any, Final

from spaceport.core.features import Features, Index, from_seat
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.components.card_list import CARDS
from spaceport.games.trucker.components.cards import CANNONS, ENGINES
from spaceport.games.trucker.components.decks import OPEN_PILES
from spaceport.games.trucker.components.kinds import ALIENS, CYAN
from spaceport.games.trucker.components.tiles import COLOURS, NO_TILE, SIDES, Part
from spaceport.games.trucker.components.titles import TITLES
from spaceport.games.trucker.components.trades import TRADES
from spaceport.games.trucker.moves import ASIDE_PLACES
from spaceport.games.trucker.rules.building import action_points
from spaceport.games.trucker.rules.effects.damage import crewed_ship
from spaceport.games.trucker.rules.modules.missions.choice import MISSIONS
from spaceport.games.trucker.rules.modules.missions.module import mission_of
from spaceport.games.trucker.rules.modules.rough_roads.deck import ROADS, in_force, subject_to
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.mistakes import fits, mistakes
from spaceport.games.trucker.ships.ships import ANY_SHIP, Ship
from spaceport.games.trucker.ships.strength import max_strength, strength
from spaceport.games.trucker.state import BUILDING, CHECK, LAUNCH, OVER, PHASES, Building, State
from spaceport.games.trucker.views.missions import mission_view
from spaceport.games.trucker.views.rough_roads import hazards_view
from spaceport.games.trucker.views.titles import title_views

_PHASES: Final = Index(PHASES)
_BLOCKS: Final = Index(range(len(COLOURS)))
_TRADES: Final = Index(TRADES)
_ROADS: Final = Index(ROADS)
_TITLES: Final = Index(TITLES)
_THREATS: Final = Index(
    ("small-meteor", "large-meteor", "light-fire", "heavy-fire", "commando", "predator", "sabotage")
)
_SIDES: Final = len(SIDES)
_CONNECTORS: Final = 3
_DICE: Final = 2
_MOST_TERMS: Final = max([len(mission.terms) for mission in MISSIONS.values()])
_TILE_SIZE: Final = _SIDES * _CONNECTORS + _SIDES
_LOAD_SIZE: Final = len(ALIENS) + _BLOCKS.size + 3


@dataclass(frozen=True)
class Extent:
    """All that games with the same options may hold, whatever their seeds."""

    tiles: Index
    kinds: Index
    cards: Index
    classes: Index
    squares: Index
    decisions: Index
    missions: Index
    rough: bool
    laden: bool


class Encoder:
    def __init__(self, seats: int, extent: Extent) -> None:
        self.extent: Final = extent
        self.part_size: Final = extent.kinds.size + _TILE_SIZE + _LOAD_SIZE
        self.orders: Final = [from_seat(seat, seats) for seat in range(seats)]
        self.seats: Final = [Index(order) for order in self.orders]
        self._checked: Final[dict[int, tuple[Hull, int]]] = {}

    def write(self, state: State, seat: int, out: Features) -> None:
        extent = self.extent
        self._moment(state, seat, out)
        self._building(state, seat, out)
        self._flight(state, seat, out)
        for player in self.orders[seat]:
            ship = crewed_ship(state, player)
            _figures(ship, out)
            self._account(state, player, player in state.team(seat), out)
            self._tiles(state, player, out)
            if extent.rough or extent.laden:
                self._hazards(state, seat, player, ship, out)
        if extent.missions.size:
            self._mission(state, seat, out)
        if state.titles:
            self._titles(state, seat, out)

    def _moment(self, state: State, seat: int, out: Features) -> None:
        extent, me = self.extent, state.players[seat]
        board = me.ship.hull.board
        out.one_of(_PHASES, state.phase)
        out.one_of(extent.classes, board.ship_class.name)
        out.number(state.round)
        for die in range(_DICE):
            out.number(board.dice[die] if die < len(board.dice) else 0)
        out.counts(extent.squares, board.named(board.usable))
        prompt = me.steps[-1].prompt(state, seat) if me.choices else None
        out.one_of(extent.decisions, prompt.kind if prompt else None)
        out.counts(_BLOCKS, (prompt.dock if prompt else None) or ())

    def _building(self, state: State, seat: int, out: Features) -> None:
        extent, building = self.extent, state.building
        if building is None:
            out.skip(4 + 2 * len(state.players) + extent.tiles.size + OPEN_PILES)
            out.skip(extent.cards.size + _SIDES * extent.squares.size)
            return
        out.numbers(len(building.face_down), building.run)
        self._turn(state, building, seat, out)
        out.counts(extent.tiles, building.face_up)
        builder, piles = building.builders[seat], state.decks.piles
        for place in range(OPEN_PILES):
            out.number(not state.rules.fixed_cards and seat in piles[place].readers)
        out.counts(extent.cards, () if builder.reading is None else piles[builder.reading].cards)
        if not builder.holding:
            out.skip(_SIDES * extent.squares.size)
            return
        hull = state.players[seat].ship.hull
        for part in state.box.turned[builder.tile]:
            names = [hull.board.names[at] for at in hull.frontier() if fits(hull, at, part)]
            out.counts(extent.squares, names)

    def _turn(self, state: State, building: Building, seat: int, out: Features) -> None:
        turn = building.turn
        if turn is None:
            out.skip(2 + 2 * len(state.players))
            return
        out.numbers(action_points.ROUNDS - turn.rounds if state.rules.timed else 0, turn.waiting)
        for player in self.orders[seat]:
            out.number(turn.points[player])
        out.one_of(self.seats[seat], turn.seat)

    def _flight(self, state: State, seat: int, out: Features) -> None:
        cards, decks, attack = self.extent.cards, state.decks, state.attack
        if state.phase in (BUILDING, CHECK, LAUNCH):
            out.skip(4 + 4 * cards.size + _THREATS.size + _SIDES)
            return
        read = decks.read_by(seat)
        out.number(len(decks.turned) + len(decks.deck))
        out.number(CARDS[decks.deck[0]].level if decks.deck else 0)  # GT-8.8
        out.numbers(state.zone_line or 0, attack.index if attack else 0)
        out.counts(cards, decks.turned)
        out.counts(cards, decks.turned[-1:])
        out.counts(cards, [card for card in read if card not in decks.turned])
        out.counts(cards, [card for card in decks.deck[:1] if decks.stacked and card in read])
        out.one_of(_THREATS, attack.kind if attack else None)
        out.one_in(_SIDES, attack.aim.side if attack else OFF)

    def _account(self, state: State, seat: int, own: bool, out: Features) -> None:
        player = state.players[seat]
        ship, names = player.ship, player.ship.hull.board.names
        credit = player.credits if own or state.phase == OVER else 0  # GT-1.6
        out.numbers(player.order, credit, player.debt, player.lost)
        if state.building is None and not player.out:
            out.numbers(player.position, state.flying().index(seat) + 1)
        else:
            out.skip(2)
        out.halves(player.declared or 0)
        out.numbers(0 if player.planet is None else player.planet + 1, bool(player.out))
        out.number(self._mistakes(seat, ship.hull) if state.phase in (BUILDING, CHECK) else 0)
        out.one_of(_TRADES, None if ship.aliens[CYAN] == OFF else ship.trade_name)
        struck = [names[strike.square] for strike in player.strikes if strike.square != OFF]
        out.counts(self.extent.squares, struck)

    def _mistakes(self, seat: int, hull: Hull) -> int:
        """Finding them is slow, and most moves leave a hull as it was."""
        last = self._checked.get(seat)
        if last is None or last[0] is not hull:
            last = self._checked[seat] = hull, len(mistakes(hull))
        return last[1]

    def _tiles(self, state: State, seat: int, out: Features) -> None:
        """The one in hand, those set aside, and then every square's."""
        if state.building is None:
            out.skip((1 + ASIDE_PLACES) * self.part_size)
        else:
            builder = state.building.builders[seat]
            self._loose_tile(state, builder.tile if builder.holding else NO_TILE, out)
            for tile in builder.aside:
                self._loose_tile(state, tile, out)
        ship, squares, start = state.players[seat].ship, self.extent.squares, out.size
        for square in ship.hull.squares:
            out.size = start + squares.places[ship.hull.board.names[square]] * self.part_size
            self._tile(ship.hull.part(square), out)
            _load(ship, square, out)
        out.size = start + squares.size * self.part_size

    def _loose_tile(self, state: State, tile: int, out: Features) -> None:
        if tile == NO_TILE:
            out.skip(self.part_size)
        else:
            self._tile(state.box.tiles[tile], out)
            out.skip(_LOAD_SIZE)

    def _tile(self, part: Part, out: Features) -> None:
        out.one_of(self.extent.kinds, part.printed_name)
        for connector in part.sides:
            out.one_in(_CONNECTORS, connector - 1)
        out.one_in(_SIDES, part.facing)

    def _hazards(self, state: State, viewer: int, seat: int, ship: Ship, out: Features) -> None:
        squares, roads = self.extent.squares, in_force(state)
        laden = state.players[seat].ship.hull.by_role().special_cargo
        hazards: Any = hazards_view(state, seat) if roads or laden else {}
        if self.extent.rough:
            out.counts(_ROADS, [x.id for x in roads if seat in subject_to(state.rules, x.id)])
            out.counts(squares, hazards.get("dead", ()))
            rows = state.players[viewer].ship.hull.board.ship_class.drawing.rows
            reversed_ship = int(rows[0].rstrip("ab")) > int(rows[-1].rstrip("ab"))
            out.numbers(hazards.get("enemy_bonus", 0), reversed_ship)
        if self.extent.laden:
            out.number(sum([ship.hull.part(square).kind.weight for square in ship.hull.squares]))
            for hazard in ("dead", "irradiated", "endangered"):
                out.counts(squares, hazards.get(hazard, ()))

    def _mission(self, state: State, seat: int, out: Features) -> None:
        mission = mission_of(state)
        out.one_of(self.extent.missions, mission.id if mission else None)
        out.counts(self.extent.cards, state.decks.face_up if mission else ())
        terms = mission_view(state, mission)["terms"] if mission else []
        for term in terms:
            for by_seat in (term["counts"], term["credits"]):
                for player in self.orders[seat]:
                    out.number(by_seat[player] if by_seat else 0)
        out.skip((_MOST_TERMS - len(terms)) * 2 * len(state.players))

    def _titles(self, state: State, seat: int, out: Features) -> None:
        for title in title_views(state):
            out.one_of(_TITLES, title["name"])
            out.one_of(self.seats[seat], title["holder"])
            out.number(title["worth"])
            for player in self.orders[seat]:
                out.number(title["counts"][player])


def _figures(ship: Ship, out: Features) -> None:
    for measure in (CANNONS, ENGINES):
        out.halves(strength(ship, measure))
        out.halves(max_strength(ship, measure))
    cargo = capacity = 0
    for square in ship.hull.by_role().holds:
        cargo += len(ship.goods[square])
        capacity += ship.hull.part(square).kind.containers
    out.numbers(ship.crew(), ship.cells_left(ANY_SHIP), cargo, capacity, ship.hull.exposed())


def _load(ship: Ship, square: int, out: Features) -> None:
    for cabin in ship.aliens:
        out.number(cabin == square)
    for block in ship.goods[square]:
        out.mark(block)
    out.skip(_BLOCKS.size)
    out.number(ship.humans[square])
    out.number(ship.sleepers.count(square) if ship.sleepers else 0)
    out.number(ship.cells[square])
