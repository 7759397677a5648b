"""From the spot check to the first card: crew, premiums and the deck (GT-8)."""

from dataclasses import dataclass

from spaceport.core.events import NOBODY
from spaceport.games.trucker.events.ground import Launched
from spaceport.games.trucker.ships.insurance import premium, weak_spot
from spaceport.games.trucker.state import FLIGHT, LAUNCH, Ask, State, Step
from spaceport.games.trucker.voyage.crew import ChooseAliens, alien_cabins
from spaceport.games.trucker.voyage.flight import ForceOut
from spaceport.games.trucker.voyage.insurance import Insure, insure


@dataclass(slots=True)
class Provision(Step):
    def run(self, state: State) -> None:
        state.stage = LAUNCH
        plan, order = state.plan, state.flying()
        for seat in order:
            ship = state.players[seat].ship
            ship.stock()
            if plan.premiums:  # LM-8.5
                weak = len(weak_spot(ship.hull))
                insure(state, seat, premium(plan, weak), plan.loss_limit, weak)
        if plan.policies:
            state.then(*[Ask(seat, Insure()) for seat in order])
        if not plan.learning:
            hosts = [seat for seat in order if alien_cabins(state.players[seat].ship)]
            state.then(*[Ask(seat, ChooseAliens()) for seat in hosts])


@dataclass(slots=True)
class Launch(Step):
    def run(self, state: State) -> None:
        state.stage = FLIGHT
        state.realign_chance()
        state.decks.form_deck(state.level, state.chance, state.settings.foresight)
        for player in state.players:
            player.launched = len(player.ship.hull.squares)
        state.news.append(Launched(NOBODY, len(state.decks.deck)))
        state.then(ForceOut())
