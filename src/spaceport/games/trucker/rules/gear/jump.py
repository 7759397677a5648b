"""Engine boosters: jumping clear of a card (GX-7.15, GX-7.22, LM-16.8)."""

from dataclasses import dataclass
from itertools import product
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.cards import CANNONS, ENGINES
from spaceport.games.trucker.components.kinds import JUMPS
from spaceport.games.trucker.components.threats import SMALL_METEOR
from spaceport.games.trucker.rules.effects.damage import preview_loss
from spaceport.games.trucker.rules.effects.power import DestroyOverloaded, cost_text, power_up
from spaceport.games.trucker.rules.events.expansions import Jumped
from spaceport.games.trucker.ships.heuristics import after_losing, worth_without
from spaceport.games.trucker.ships.strength import max_strength
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import listed

STAY: Final = moves.move("stay")
_WORTH_AN_ENGINE: Final = 3
"""In attacks, crew or goods."""


@dataclass(slots=True)
class Jump(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        ship = state.players[seat].ship
        hull, board = ship.hull, state.board
        engines = [square for square in hull.served_by(JUMPS) if hull.part(square).exhausts]
        each_ship = [
            [at for at in engines if board.area[at] == area] for area in hull.begun_areas()
        ]
        mixes = [mix for mix in product(*each_ship) if ship.affords(mix)]
        return [STAY, *[moves.move("jump", " ".join(board.named(mix)), mix) for mix in mixes]]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move != STAY:
            player = state.players[seat]
            player.jumped = True
            state.new_events.append(Jumped(seat, state.card.title))
            player.push(DestroyOverloaded(move.args))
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
        losses, harm = preview_loss(state, seat, move.args)
        return {
            "move": move.text,
            "label": f"Jump with {listed([f'the {ship.hull.describe(at)}' for at in move.args])}",
            "detail": cost_text(ship, move.args) + harm,
            "squares": state.board.named(move.args),
            "cells": len(ship.paying_areas(move.args)),
            "losses": losses,
        }

    def suggest(self, state: State, seat: int) -> Move:
        player = state.players[seat]
        sound: list[Move] = []
        for move in player.choices[1:]:
            rest, falls = after_losing(player.ship, move.args)
            worth_it = _threat_level(state, seat) >= _WORTH_AN_ENGINE * len(move.args)
            if worth_it and not falls and (max_strength(rest, ENGINES) or not state.decks.deck):
                sound.append(move)
        return max(sound, key=lambda move: worth_without(player.ship, move.args), default=STAY)


def _threat_level(state: State, seat: int) -> int:
    """Of an enemy that cannot be held off, or of attacks that come whatever the ship does."""
    card = state.card
    attacks = sum(threat.kind != SMALL_METEOR for threat in card.threats)
    if not card.strength:
        return 0 if card.penalties else attacks
    outgunned = max_strength(state.players[seat].ship, CANNONS) < 2 * card.strength
    return attacks + card.penalties[0].amount if outgunned else 0
