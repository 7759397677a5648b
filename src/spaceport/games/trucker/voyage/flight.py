"""The course of a flight: card after card, and leaving it in between (GT-9, GT-21)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.adventures.registry import ADVENTURES
from spaceport.games.trucker.display.words import count, listed
from spaceport.games.trucker.events.space import CardTurned
from spaceport.games.trucker.gear.hooks import RESTING, REVEALED, call, decisions
from spaceport.games.trucker.state import Ask, Beat, Decision, Prompt, State, Step
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.cargo import sales
from spaceport.games.trucker.voyage.damage import discard, forecast
from spaceport.games.trucker.voyage.settlement import Settle
from spaceport.games.trucker.voyage.track import LAP, leave

FLY_ON: Final = moves.move("fly on")


@dataclass(slots=True)
class ForceOut(Step):
    """At launch and after each card: a ship needs a human, and engines in Open Space."""

    def run(self, state: State) -> None:
        state.then(BetweenCards())
        for seat in [] if state.plan.learning else state.flying():  # GT-24.8
            player = state.players[seat]
            ship, areas = player.ship, player.ship.hull.begun()
            unfit: tuple[int, ...] = ()
            for area in areas:
                if area in player.stalled or not ship.is_manned(area):
                    unfit += (area,)
            if len(unfit) == len(areas):
                leave(state, seat, "no-engines" if any(ship.humans) else "no-humans")
            elif unfit:
                player.todo.append(Abandon(unfit))


@dataclass(slots=True)
class Abandon(Decision):
    """Part of a fleet cannot go on (LM-13.15, LM-13.16, LM-13.19)."""

    areas: tuple[int, ...]

    def options(self, state: State, seat: int) -> list[Move]:
        return [moves.move("abandon", "", self.areas), moves.GIVE_UP]

    def apply(self, state: State, seat: int, move: Move) -> None:
        _withdraw(state, seat, move)

    def prompt(self, state: State, seat: int) -> Prompt:
        stalled = state.players[seat].stalled
        lack = "engine strength" if self.areas == stalled else "human aboard"
        title = f"No {lack}: {_ship_names(state, self.areas)}"
        text = "Leave it behind and fly on, or give up with the whole fleet."
        return Prompt("abandon", "LM-13.19", title, text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        return _withdrawal(state, seat, move)

    def suggest(self, state: State, seat: int) -> Move:
        player = state.players[seat]
        tiles = len(_tiles_of(state, seat, self.areas))
        cost = player.loss_cost(tiles) - player.loss_cost()
        prospects = state.level.bonus(state.flying().index(seat) + 1) + len(state.decks.deck)
        return player.choices[0] if cost <= prospects else moves.GIVE_UP


@dataclass(slots=True)
class BetweenCards(Step):
    def run(self, state: State) -> None:
        flying = state.flying()
        for seat in [] if state.plan.learning else flying[1:]:
            if state.players[flying[0]].position - state.players[seat].position > LAP:
                leave(state, seat, "lapped")
        if not flying or not state.decks.deck:
            state.then(Beat(), Settle())
            return
        for player in state.players:
            if not player.out:
                call(player, RESTING)
        state.then(BeginPause())


@dataclass(slots=True)
class BeginPause(Step):
    def run(self, state: State) -> None:
        for player in state.players:
            if not player.out:
                player.todo.append(Pause())
        state.clock = state.settings.pause_ms
        state.then(TurnCard())


@dataclass(slots=True)
class Pause(Decision):
    """The chance to give up before a card (GT-21.1). Against a clock, silence flies on."""

    def waits(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Move]:
        if state.plan.learning:
            return [FLY_ON]
        areas = state.players[seat].ship.hull.begun()
        if len(areas) < 2:
            return [FLY_ON, moves.GIVE_UP]
        ships = [moves.move("abandon", state.board.area_names[area], (area,)) for area in areas]
        return [FLY_ON, *ships, moves.GIVE_UP]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move.verb != FLY_ON.verb:
            _withdraw(state, seat, move)
        if move.verb == "abandon":
            state.players[seat].todo.append(self)

    def prompt(self, state: State, seat: int) -> Prompt:
        text = f"It turns {'by itself, or ' if state.clock else ''}as soon as everyone flies on."
        return Prompt("pause", "GT-21.1", "The next card is coming", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if move == FLY_ON:
            return {"move": move.text, "label": "Next card"}
        return _withdrawal(state, seat, move)


@dataclass(slots=True)
class TurnCard(Step):
    def run(self, state: State) -> None:
        flying = state.flying()
        if not flying:  # GT-9.8
            state.then(Settle())
            return
        state.attack = None
        state.line = None
        for player in state.players:
            player.declared = None
            player.planet = None
            player.stalled = player.strikes = player.outcomes = ()
            player.thrusters = player.walks = ()
            player.jumped = player.ship.powered = False
        state.sealed += 1
        state.realign_chance()
        state.news.append(CardTurned(flying[0], state.decks.turn()))
        asks = [Ask(at, each) for at in flying for each in decisions(state.players[at], REVEALED)]
        state.then(*asks, Resolve(), ForceOut())


@dataclass(slots=True)
class Resolve(Step):
    def run(self, state: State) -> None:
        if state.present():
            ADVENTURES[state.card.kind].begin(state)


def _withdraw(state: State, seat: int, move: Move) -> None:
    if move.verb == moves.GIVE_UP.verb:
        leave(state, seat, "gave-up")
        return
    for area in move.args:
        discard(state, seat, _tiles_of(state, seat, (area,)), "abandoned")


def _withdrawal(state: State, seat: int, move: Move) -> TruckerOffer:
    player = state.players[seat]
    if move == moves.GIVE_UP:
        price = count(sales(player.ship, finished=False), "credit")
        detail = f"No bonus. Your goods fetch {price} at half price, and losses cost "
        return {"move": move.text, "label": "Give up", "detail": f"{detail}{player.loss_cost()}."}
    squares = _tiles_of(state, seat, move.args)
    losses, detail = forecast(state, seat, squares)
    return {
        "move": move.text,
        "label": f"Abandon {_ship_names(state, move.args)}",
        "detail": detail,
        "squares": state.board.named(squares),
        "losses": losses,
    }


def _tiles_of(state: State, seat: int, areas: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(square for area in areas for square in state.players[seat].ship.hull.ship(area))


def _ship_names(state: State, areas: tuple[int, ...]) -> str:
    return listed([f"ship {state.board.area_names[area]}" for area in areas])
