"""Engine boosters: jumping clear of a card (GX-7.15, GX-7.22, LM-16.8)."""

from dataclasses import dataclass
from itertools import product
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.box.kinds import JUMPS
from spaceport.games.trucker.display.words import listed
from spaceport.games.trucker.events.expansions import Jumped
from spaceport.games.trucker.ships.judgement import after_losing, left_after
from spaceport.games.trucker.ships.strength import CANNONS, ENGINES, utmost
from spaceport.games.trucker.ships.threats import SMALL_METEOR
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.damage import forecast
from spaceport.games.trucker.voyage.power import Burnout, cost_text, power_up

STAY: Final = moves.move("stay")
_WORTH_AN_ENGINE: Final = 3
"""In attacks, crew or goods."""


@dataclass(slots=True)
class Jump(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        ship = state.players[seat].ship
        hull, board = ship.hull, state.board
        engines = [square for square in hull.served_by(JUMPS) if hull.part(square).exhausts]
        each_ship = [[at for at in engines if board.area[at] == area] for area in hull.begun()]
        mixes = [mix for mix in product(*each_ship) if ship.affords(mix)]
        return [STAY, *[moves.move("jump", " ".join(board.named(mix)), mix) for mix in mixes]]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move != STAY:
            player = state.players[seat]
            player.jumped = True
            state.news.append(Jumped(seat, state.card.title))
            player.todo.append(Burnout(move.args))
            power_up(state, seat, move.args)

    def prompt(self, state: State, seat: int) -> Prompt:
        card = state.card
        text = "The card would pass you by, for better or worse, at the cost of an engine."
        only_an_offer = card.days > 0 and not card.strength
        return Prompt("jump", "GX-7.15", f"Jump clear of {card.title}?", text, only_an_offer)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if move == STAY:
            return {"move": move.text, "label": "Face the card"}
        ship = state.players[seat].ship
        losses, harm = forecast(state, seat, move.args)
        return {
            "move": move.text,
            "label": f"Jump with {listed([f'the {ship.hull.describe(at)}' for at in move.args])}",
            "detail": cost_text(ship, move.args) + harm,
            "squares": state.board.named(move.args),
            "cells": len(ship.bill(move.args)),
            "losses": losses,
        }

    def suggest(self, state: State, seat: int) -> Move:
        player = state.players[seat]
        sound: list[Move] = []
        for move in player.choices[1:]:
            rest, falls = after_losing(player.ship, move.args)
            worth_it = _menace(state, seat) >= _WORTH_AN_ENGINE * len(move.args)
            if worth_it and not falls and (utmost(rest, ENGINES) or not state.decks.deck):
                sound.append(move)
        return max(sound, key=lambda move: left_after(player.ship, move.args), default=STAY)


def _menace(state: State, seat: int) -> int:
    """Of an enemy that cannot be held off, or of attacks that come whatever the ship does."""
    card = state.card
    attacks = sum(threat.kind != SMALL_METEOR for threat in card.threats)
    if not card.strength:
        return 0 if card.penalties else attacks
    outgunned = utmost(state.players[seat].ship, CANNONS) < 2 * card.strength
    return attacks + card.penalties[0].amount if outgunned else 0
