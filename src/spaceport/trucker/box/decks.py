"""Where every adventure card is, and who has seen it. A card is its index in CARDS."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from spaceport.core.chance import Chance
from spaceport.trucker.box.cards import BASE_CARDS, CARDS
from spaceport.trucker.box.levels import Level

OPEN_PILES: Final = 3


@dataclass(slots=True)
class Pile:
    """Shared between copies: never change one."""

    cards: tuple[int, ...]
    readers: tuple[int, ...] = ()


@dataclass(slots=True)
class Decks:
    stock: tuple[int, ...] = BASE_CARDS
    used: tuple[int, ...] = ()
    """Revealed in earlier flights."""
    skipped: tuple[Pile, ...] = ()
    """Dealt for earlier flights but never revealed, one card a pile."""
    piles: tuple[Pile, ...] = ()
    """This round's cards as they were dealt. From launch on, each is also in `deck` or `turned`."""
    deck: tuple[int, ...] = ()
    turned: tuple[int, ...] = ()
    box: tuple[int, ...] = BASE_CARDS
    """Every card in this game."""
    stacked: bool = False
    """Whether the deck is the piles in their order (GT-24.3)."""

    def copy(self) -> "Decks":
        dealt = (self.piles, self.deck, self.turned)
        return Decks(self.stock, self.used, self.skipped, *dealt, self.box, self.stacked)

    def deal_known(self, cards: tuple[int, ...], seats: int) -> None:
        """A first flight whose cards everyone knows (GT-24.8)."""
        self.stock = tuple(card for card in self.stock if card not in cards)
        self.piles = (Pile(cards, tuple(range(seats))),)

    def deal_piles(self, level: Level, chance: Chance) -> None:
        """Clears the last flight away, and deals the open piles (GT-2.5 to GT-2.7, LM-14.3)."""
        self.used += self.turned
        self.skipped += tuple(
            Pile((card,), pile.readers)
            for pile in self.piles
            for card in pile.cards
            if card not in self.turned
        )
        self.piles = self.deck = self.turned = ()
        for number in set(level.pile):
            short = len(_of_level(self.stock, number)) < (OPEN_PILES + 1) * level.pile.count(number)
            if short or (level.recycles and number == level.pile[0]):
                self._take_back(number)
        for _ in range(OPEN_PILES):
            self._deal_pile(level, chance)

    def form_deck(self, level: Level, chance: Chance, foresight: bool = False) -> None:
        """GT-8.6, GT-8.7. The learning flight has no piles to add to, or to keep in order."""
        piled = len(self.piles) == OPEN_PILES
        if piled:
            self._deal_pile(level, chance)
        self.stacked = piled and foresight
        self._order_deck(level.pile[0], chance)

    def turn(self) -> int:
        self.turned += self.deck[:1]
        self.deck = self.deck[1:]
        return self.turned[-1]

    def show(self, place: int, seat: int) -> None:
        pile = self.piles[place]
        read = Pile(pile.cards, tuple(sorted({*pile.readers, seat})))
        self.piles = (*self.piles[:place], read, *self.piles[place + 1 :])

    def read_by(self, seat: int | None) -> list[int]:
        return [card for pile in self.piles if seat in pile.readers for card in pile.cards]

    def redealt(self, seat: int, chance: Chance) -> "Decks":
        """All that the seat has not seen is dealt again. A card's back shows its level."""
        read = self.read_by(seat)
        recalled = sorted(pile.cards[0] for pile in self.skipped if seat in pile.readers)
        known = {*self.used, *self.turned, *read, *recalled}
        pool = chance.shuffled([card for card in self.box if card not in known])
        missed = _levels(pile.cards[0] for pile in self.skipped if seat not in pile.readers)
        skipped = [Pile((card,), (seat,)) for card in recalled]
        skipped += [Pile((_pull(pool, number),)) for number in missed]
        placed = {*read, *(self.turned if self.stacked else ())}
        unread = [card for card in self.turned if card not in placed]
        hidden = _levels(card for card in self._undrawn() if card not in placed)
        unread = chance.shuffled(unread + [_pull(pool, number) for number in hidden])
        twin = self.copy()
        twin.stock, twin.skipped = tuple(sorted(pool)), tuple(skipped)
        twin.piles = tuple(
            Pile(
                tuple(x if x in placed else _pull(unread, CARDS[x].level) for x in pile.cards),
                pile.readers,
            )
            for pile in self.piles
        )
        if self.deck:
            twin._order_deck(CARDS[self.deck[0]].level, chance)
        return twin

    def _undrawn(self) -> list[int]:
        return [card for pile in self.piles for card in pile.cards if card not in self.turned]

    def _order_deck(self, top_level: int, chance: Chance) -> None:
        cards = self._undrawn()
        if self.stacked:
            self.deck = tuple(cards)
            return
        tops = _of_level(cards, top_level)
        top = tops[chance.below(len(tops))]
        cards.remove(top)
        self.deck = (top, *chance.shuffled(cards))

    def _deal_pile(self, level: Level, chance: Chance) -> None:
        stock = list(self.stock)
        cards: list[int] = []
        for number in level.pile:
            deck = _of_level(stock, number)
            cards.append(deck[chance.below(len(deck))])
            stock.remove(cards[-1])
        self.stock = tuple(stock)
        self.piles += (Pile(tuple(cards)),)

    def _take_back(self, number: int) -> None:
        self.stock = tuple(sorted({*self.stock, *_of_level(self.box, number)}))
        self.used = tuple(card for card in self.used if CARDS[card].level != number)
        self.skipped = tuple(pile for pile in self.skipped if CARDS[pile.cards[0]].level != number)


def _of_level(cards: Iterable[int], number: int) -> list[int]:
    return [card for card in cards if CARDS[card].level == number]


def _levels(cards: Iterable[int]) -> list[int]:
    return sorted(CARDS[card].level for card in cards)


def _pull(cards: list[int], number: int) -> int:
    card = next(card for card in cards if CARDS[card].level == number)
    cards.remove(card)
    return card
