"""Cruise for the random-play checker.

To check any number of games: `PYTHONPATH=tests .venv/bin/python -m support.cruise_play 2000`.
A second number is the first seed, so that runs can be shared out or one game repeated.
"""

import sys
import time
from collections import Counter

import spaceport
from spaceport.cruise.components.basics import NONE
from spaceport.cruise.state import added, removed
from support.checker import Fault, Profile, check_game

UNIFORM_EVERY = 100

# By a move's text, or else by its verb. Any other move weighs 1.
WEIGHTS = {
    "launch": 300,
    "act schedule-cruise": 30,
    "act build-development": 3,
    "act hire-expert": 3,
    "act gain-resources": 6,
    "act purchase-supplies": 4,
    "act acquire-blueprints": 0.2,
    "act acquire-ship": 0.5,
    "act draw-agendas": 2,
    "act advertise": 0.3,
    "meeting": 0.5,
    "done": 0.3,
    "end": 3,
    "play": 4,
    "boost": 4,
    "squeeze": 4,
    "spend": 0.02,
    "rent": 0.01,
    "reset": 0.01,
    "cash-in": 0.005,
}


class UniformCruise(Profile):
    step_limit = 200_000

    def pieces(self, game):
        state = game.state
        players = state.players
        cards = [*state.deck, *state.agendas, *state.discards, *state.aside, *state.resolving]
        blueprints = [*state.blueprint_tray, *state.offer, *state.scrapped]
        cruises = [*state.cruise_tray, *state.cruises, *state.finished_cruises]
        cockpits = [*state.cockpit_tray, *state.cockpit_bays]
        engines = [*state.engine_tray, *state.engine_bays]
        guests = [*sum(state.guests, ()), *sum(state.tickets, ())]
        placed = [worker.owner for worker in state.workers if worker]
        built = sum(state.areas, ())
        own = []
        for seat, me in enumerate(players):
            cards += me.hand
            blueprints += me.blueprints
            workers = sum(me.idle) + placed.count(seat) - len(me.hired)
            for ship in me.ships:
                blueprints += ship.segments
                guests += ship.guests
                cruises.append(ship.cruise)
                cockpits.append(ship.cockpit)
                engines.append(ship.engine)
                workers += not ship.on_earth
            in_debt = min(me.money, me.ads, me.vp, me.reputation, *me.stock, *me.idle) < 0
            own.append((workers, built.count(seat) - sum(me.built), in_debt))
        piles = (cards, blueprints, cruises, cockpits, engines, guests)
        return [_present(pile) for pile in piles], own, sum(owner < 0 for owner in placed)

    def change_secrets(self, game, seat, random):
        """Rivals' starting cards change places with each other, and with cards never seen."""
        state = game.state
        rivals = [me for other, me in enumerate(state.players) if other != seat]
        holders = [me for me in rivals if me.secret != NONE]
        unseen = [me.secret for me in holders] + list(() if state.reshuffled else state.deck)
        random.shuffle(unseen)
        for me in holders:
            card = unseen.pop()
            me.hand, me.secret = added(removed(me.hand, me.secret), card), card
        if not state.reshuffled:
            state.deck = added((), *unseen)

    def strays(self, game, seat):
        return game.view(seat)["blocked"] if seat in game.to_move else ()


class BriskCruise(UniformCruise):
    """Leans towards launching, since a uniformly random game takes thousands of decisions."""

    def weights(self, game, seat, moves):
        me = game.state.players[seat]
        has_cabin = any(ship.cabins for ship in me.ships)
        weights = WEIGHTS | {"act build-segments": 1 if has_cabin else 30}
        return [weights.get(move.text) or weights.get(move.verb, 1) for move in moves]


def _present(pile):
    pile.sort()
    return pile[pile.count(NONE) :]


def check_seed(seed):
    """The seed picks the seats, the setup and the style of play. Returns the moves played."""
    setup = "intro" if seed % 5 == 0 else "standard"
    game = spaceport.new_game("cruise", 2 + seed % 3, seed, {"setup": setup})
    uniform = seed % UNIFORM_EVERY == UNIFORM_EVERY - 1
    return check_game(game, UniformCruise() if uniform else BriskCruise(), seed, sampling=0.03)


def main(games=100, first=0):
    played, faults = Counter(), 0
    for seed in range(first, first + games):
        try:
            played += check_seed(seed)
        except Fault as fault:
            faults += 1
            print(fault, *fault.__notes__, sep="\n", flush=True)
    seconds = time.process_time() / games
    print(f"{games} games, {played.total()} moves, {faults} faults, {seconds:.2f} CPU s a game")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
