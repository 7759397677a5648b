"""Galaxy Trucker behind the contract that every game meets."""

from collections.abc import Sequence
from typing import Any, Final, final

from spaceport.core.chance import Chance
from spaceport.core.errors import IllegalMove, quoted
from spaceport.core.game import Game, GameSpec, Origin, Position, Viewer
from spaceport.core.moves import Move
from spaceport.core.options import BOX
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.boxes import cards_of
from spaceport.games.trucker.components.decks import Decks
from spaceport.games.trucker.components.warehouse import warehouse_for
from spaceport.games.trucker.files.box.reading import read_box
from spaceport.games.trucker.options import OPTIONS, read_options, settings_for
from spaceport.games.trucker.rules import loop
from spaceport.games.trucker.rules.building import legality
from spaceport.games.trucker.rules.building.rounds import begin_round
from spaceport.games.trucker.rules.flight.settlement import winners
from spaceport.games.trucker.rules.modules.missions.choice import mission_cards, with_missions
from spaceport.games.trucker.rules.modules.registry import flight_rules
from spaceport.games.trucker.saves import CORRECTIONS, FORMAT
from spaceport.games.trucker.state import MOST_SEATS, OVER, State
from spaceport.games.trucker.view_types.components import TruckerCatalogue
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.views.building import building_offers
from spaceport.games.trucker.views.catalogue import catalogue
from spaceport.games.trucker.views.game import Views
from spaceport.games.trucker.views.missions import pay_change
from spaceport.games.trucker.views.picture import picture
from spaceport.games.trucker.words import listed

_CHOICES_NAMED: Final = 8
_SEATS: Final[list[tuple[int, ...]]] = [
    tuple([seat for seat in range(MOST_SEATS) if bits >> seat & 1])
    for bits in range(1 << MOST_SEATS)
]
"""Indexed by a number with a bit for each seat."""


@final
class TruckerGame(Game):
    def __init__(self, origin: Origin, state: State) -> None:
        super().__init__(origin)
        self.state: Final = state
        self._offered: tuple[Move, ...] = ()  # Just found legal, so not judged again.
        self._offered_to = 0
        self._log_new_events()

    @property
    def spec(self) -> GameSpec:
        return SPEC

    @property
    def position(self) -> Position:
        return self.state

    @property
    def to_move(self) -> tuple[int, ...]:
        state, building = self.state, self.state.building
        if building is not None:
            if building.turn is not None:
                return (building.turn.seat,)
            if not state.clock and state.rules.timed:
                return tuple(range(len(state.players)))  # Even a finished player may flip or roll.
        seats, bit = 0, 1
        for player in state.players:
            if player.choices if building is None else not player.order:
                seats += bit
            bit += bit
        return _SEATS[seats]

    @property
    def over(self) -> bool:
        return self.state.phase == OVER

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.credits for player in self.state.players)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.state) if self.over else ()

    def winners_among(self, players: Sequence[int]) -> tuple[int, ...]:
        """Nobody wins without a profit."""
        return tuple([seat for seat in super().winners_among(players) if self.scores[seat] > 0])

    @property
    def deadline(self) -> int | None:
        return self.state.clock or None

    @property
    def in_teams(self) -> bool:
        return self.state.settings.teams

    @property
    def real_time(self) -> bool:
        return self.state.building is not None and not self.state.settings.in_turns

    @property
    def reveals(self) -> int:
        return self.state.chance.count + self.state.undo_barriers

    def legal_moves(self, seat: int) -> Sequence[Move]:
        self.check_seat(seat)
        state = self.state
        self._offered_to = seat
        if state.building is None:
            choices = self._offered = state.players[seat].choices
            return choices
        found = legality.legal_moves(state, state.building, seat)
        self._offered = tuple(found)
        return found

    def play(self, seat: int, move: Move | str) -> None:
        for offered in self._offered:
            if offered is move and seat == self._offered_to and type(seat) is int:
                self._offered = ()
                loop.play(self.state, seat, offered)
                self._note(seat, offered, self.state.new_events)
                return
        super().play(seat, move)

    def offers(self, seat: int) -> Sequence[TruckerOffer]:
        self.check_seat(seat)
        building = self.state.building
        if building:
            return building_offers(self.state, building, seat)
        return [self._offer(seat, move) for move in self.legal_moves(seat)]

    def view(self, seat: int | None) -> dict[str, Any]:
        return self.viewer()(seat)

    def viewer(self) -> Viewer:
        return TruckerViewer(self, None)

    def viewer_after(self, earlier: Viewer) -> Viewer:
        return TruckerViewer(self, earlier.views if isinstance(earlier, TruckerViewer) else None)

    def __str__(self) -> str:
        return picture(self.state)

    def statistics(self) -> dict[str, Any]:
        flights = [
            {
                "class": ship_class.name,
                "tiles": [result.tiles for result in results],
                "finished": [result.place is not None for result in results],
            }
            for ship_class, results in zip(
                self.state.settings.flights, self.state.results, strict=False
            )
        ]
        return {"flights": flights}

    def _offer(self, seat: int, move: Move) -> TruckerOffer:
        offer = self.state.players[seat].steps[-1].offer(self.state, seat, move)
        trial = self.copy()
        trial._apply(seat, move)
        if trial.reveals != self.reveals:
            offer["final"] = True
        elif note := pay_change(self.state, trial.state, seat):
            offer["detail"] = f"{offer.get('detail', '')} {note}".lstrip()
        return offer

    def _accept(self, seat: int, move: Move | str) -> Move:
        state, text = self.state, move if isinstance(move, str) else move.text
        if state.building is None:
            for choice in state.players[seat].choices:
                if choice.text == text:
                    return choice
            raise self._not_a_choice(seat, text)
        known = moves.building_move(state.board, text)
        if known is None:
            board = state.players[seat].ship.hull.board
            examples = f"'draw', 'place {board.names[min(board.usable)]} 0' or 'finish 1'"
            raise IllegalMove(
                f"{quoted(text)} is not a building move on this board, like {examples}."
            )
        refusal = legality.refusal(state, state.building, seat, known)
        if refusal is not None:
            raise refusal
        return known

    def _not_a_choice(self, seat: int, text: str) -> IllegalMove:
        state, player = self.state, self.state.players[seat]
        if text in moves.building_moves(state.board.names):
            return IllegalMove("Building is over.", "GT-6.12")
        if player.out and not player.choices:
            return IllegalMove("You are out of this flight.", "GT-21.8")
        if text == moves.GIVE_UP.text:
            too_soon = IllegalMove("You can give up only in the pause before a card.", "GT-21.1")
            return state.rules.refusal(state, moves.GIVE_UP) or too_soon
        if not player.choices:
            return IllegalMove("You have nothing to decide now.")
        prompt = player.steps[-1].prompt(state, seat)
        named = [f"'{choice}'" for choice in player.choices[:_CHOICES_NAMED]]
        if len(player.choices) > _CHOICES_NAMED:
            named.append("the like")
        asked = f"{prompt.title}{'' if prompt.title.endswith('?') else '.'} {prompt.text}"
        cause = f"{quoted(text)} is not a choice now. {asked} Play {listed(named, 'or')}."
        return IllegalMove(cause, prompt.rule)

    def _apply(self, seat: int, move: Move) -> None:
        self._offered = ()
        loop.play(self.state, seat, move)

    def _elapse(self, ms: int) -> bool:
        self._offered = ()
        return loop.elapse(self.state, ms)

    def _redealt(self, seat: int, chance: Chance) -> Position:
        state = self.state.copy()
        state.chance, state.fixed_dice = chance, ()
        state.decks = state.decks.redealt(seat, chance)
        return state

    def _with(self, origin: Origin, position: Position) -> "TruckerGame":
        return TruckerGame(origin, _as_state(position))


class TruckerViewer:
    def __init__(self, game: TruckerGame, earlier: Views | None) -> None:
        self.game = game
        self.views = Views(game.state, earlier)

    def __call__(self, seat: int | None) -> dict[str, Any]:
        if seat is not None:
            self.game.check_seat(seat)
        return dict(self.views.of(seat))


def _as_state(position: object) -> State:
    if not isinstance(position, State):
        raise ValueError("This is not a position of Galaxy Trucker.")
    return position


def _create(origin: Origin) -> Game:
    if origin.start:
        return TruckerGame(origin, _as_state(origin.start).copy())
    seats, settings = origin.seats, settings_for(origin.options, origin.seats, origin.corrections)
    cards = cards_of(settings.expansions)
    if origin.options["missions"]:
        settings = with_missions(settings, origin.options, Chance(f"{origin.seed} missions"))
        cards += mission_cards(settings)
    large_ships = any(ship_class.level == 4 for ship_class in settings.flights)
    rules = flight_rules(settings.modules, 0)
    state = State(Chance(origin.seed), [], settings, [], Decks(cards, box=cards), [], rules)
    state.warehouse = warehouse_for(settings.expansions, seats, large_ships, state.box)
    begin_round(state, [0] * seats)
    return TruckerGame(origin, state)


def _box_catalogue(text: str) -> TruckerCatalogue:
    return catalogue(read_box(text))


SPEC: Final[GameSpec] = GameSpec(
    name="trucker",
    title="Galaxy Trucker",
    seats=range(2, MOST_SEATS + 1),
    options=OPTIONS,
    create=_create,
    saves=FORMAT,
    catalogue=catalogue,
    read_options=read_options,
    file_options=("boards", BOX),
    corrections=CORRECTIONS,
    box_catalogue=_box_catalogue,
)
