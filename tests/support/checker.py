"""Seeded random play for any game, checking what every game promises (`spaceport.core.game`).

Cheap checks run at every step. Costly ones run at the end, and at a seeded sample of moments in
which a rare kind of decision counts about as much as a common one.
"""

import json
from collections import Counter
from contextlib import contextmanager
from random import Random

from spaceport.core import records
from spaceport.core.chance import Chance
from spaceport.core.errors import IllegalMove
from spaceport.core.game import CLOCK

NONSENSE = ("", "no such move", "{0}")
STRAYS = 12
LOOK_AHEAD = 12


class Fault(AssertionError):
    """A broken promise. `record` is the game so far, for `spaceport.load`."""

    record = None


class Profile:
    """What the checker must be told about one game."""

    step_limit = 50_000
    idleness = 0.05
    """How often time passes although a seat could move."""

    def weights(self, game, seat, moves):
        """How likely each move is to be chosen. None is uniform."""

    def pieces(self, game):
        """A count of all pieces, wherever they are, which no step may change."""

    def change_secrets(self, game, seat, random):
        """Changes, in place, what the seat (None: a spectator) cannot know. Chance is done."""

    def strays(self, game, seat):
        """Texts that are worth trying, besides those seen earlier. Legal ones are skipped."""
        return ()


def check_game(game, profile, seed, sampling=0.05):
    """Plays the game to its end, or raises Fault. Returns how often each move was played.

    The nth decision of a kind gets the costly checks with probability `sampling` / n.
    """
    run = _Run(game, profile, seed, sampling)
    try:
        run.play_out()
    except Fault as fault:
        origin = game.origin
        fault.record = game.record()
        fault.add_note(
            f"{game.spec.name}, {origin.seats} seats, seed {origin.seed}, {origin.options}, "
            f"checker seed {seed}, after {run.steps} steps: {fault.record['moves'][-8:]}"
        )
        raise
    return run.played


def _require(condition, promise):
    if not condition:
        raise Fault(promise)


@contextmanager
def _or_fault(promise):
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        raise Fault(f"{promise}: {error!r}") from error


def _texts(game, seat):
    return [str(move) for move in game.legal_moves(seat)]


def _sight(game, seat):
    """All that a seat is shown."""
    if seat is None:
        return game.view(None)
    return game.view(seat), list(game.offers(seat)), _texts(game, seat), game.deadline


def _facts(game):
    return game.snapshot(), game.to_move, game.scores, game.winners, game.deadline


def _take(game, step):
    seat, what = step
    if seat == CLOCK:
        game.advance(what)
    else:
        game.play(seat, what)


class _Run:
    def __init__(self, game, profile, seed, sampling):
        self.game, self.profile, self.sampling = game, profile, sampling
        # Apart, so that the sampling does not change the game that is played.
        self.chooser, self.random = Random(f"play {seed}"), Random(f"check {seed}")
        self.pieces = profile.pieces(game)
        self.played, self.kinds = Counter(), Counter()
        self.steps = 0
        self.kept = game.copy(), _facts(game)

    def play_out(self):
        game = self.game
        while not game.over:
            _require(self.steps < self.profile.step_limit, "The game does not end")
            kind, step = self.next_step(game, self.chooser)
            self.kinds[kind] += 1
            if self.random.random() * self.kinds[kind] < self.sampling:
                self.audit()
            with _or_fault(f"An offered move is not accepted: {step}"):
                _take(game, step)
            self.steps += 1
            if step[0] != CLOCK:
                self.played[str(step[1])] += 1
            self.check_pieces(game)
        decided = game.winners or game.automata or not any(game.scores)
        _require(decided and not game.to_move, "An ended game needs winners and no mover")
        self.audit()

    def next_step(self, game, random):
        """The kind of decision, and a random step: a seat's move, or time passing."""
        seats, deadline = game.to_move, game.deadline
        _require(seats or deadline is not None, "Dead end: no seat can move and no clock runs")
        clocked = deadline is not None or game.real_time
        if not seats or (clocked and random.random() < self.profile.idleness):
            whole = 1000 if deadline is None else deadline
            return "time", (CLOCK, random.choice((whole, random.randint(0, whole), 2 * whole)))
        seat = random.choice(seats)
        with _or_fault("The legal moves cannot be listed"):
            moves = game.legal_moves(seat)
        _require(moves, f"Dead end: seat {seat} is to move and has no move")
        _require(len({move.text for move in moves}) == len(moves), "Move texts are not unique")
        [move] = random.choices(moves, self.profile.weights(game, seat, moves))
        return moves[0].verb, (seat, move)

    def check_pieces(self, game):
        found = self.profile.pieces(game)
        if found != self.pieces:
            raise Fault(f"Pieces are not conserved: {self.pieces} became {found}")

    def audit(self):
        game = self.game
        before = _facts(game), game.event_count
        with _or_fault("A view or an offer cannot be made"):
            sights = {seat: _sight(game, seat) for seat in (None, *range(game.seats))}
        _require(_facts(game) == before[0], "A look changed the game")
        self.check_json(sights)
        for seat in range(game.seats):
            self.check_offers(seat, sights[seat])
        self.check_secrets(sights)
        self.check_twins(sights)
        _require((_facts(game), game.event_count) == before, "Playing on a copy changed the game")
        self.check_refusals(sights)
        copy, facts = self.kept
        _require(_facts(copy) == facts, "Playing on changed an earlier copy")
        self.kept = game.copy(), before[0]

    def check_json(self, sights):
        shown = [sights[None], self.game.log(max(0, self.game.event_count - 200))]
        shown += [list(sights[seat][:2]) for seat in range(self.game.seats)]
        with _or_fault("A view, an offer or the log is not JSON"):
            again = json.loads(json.dumps(shown, allow_nan=False))
        _require(again == shown, "A view, an offer or the log is not JSON")

    def check_offers(self, seat, sight):
        game = self.game
        _, offers, texts, _ = sight
        _require(bool(texts) == (seat in game.to_move), "`to_move` and the legal moves disagree")
        _require(_texts(game, seat) == texts, "The order of the moves is not stable")
        _require([offer["move"] for offer in offers] == texts, "Offers and moves disagree")
        _require(all(offer["label"] for offer in offers), "An offer has no label")
        for text in texts:
            trial = game.copy()
            with _or_fault(f"An offered move is not accepted: {text!r}"):
                trial.play(seat, text)
            _require(
                trial.over or trial.to_move or trial.deadline is not None, f"Dead end after {text}"
            )
            self.check_pieces(trial)

    def check_refusals(self, sights):
        game = self.game
        before = game.record(), game.event_count
        offered = [text for seat in game.to_move for text in sights[seat][2]]
        for seat in range(game.seats):
            texts = [*NONSENSE]
            for pool in (list(self.played), list(self.profile.strays(game, seat)), offered):
                texts += self.random.sample(pool, min(STRAYS, len(pool)))
            for text in texts:
                if text not in sights[seat][2]:
                    self.check_refused(seat, text)
        _require((game.record(), game.event_count) == before, "A refused move changed the game")

    def check_refused(self, seat, text):
        with _or_fault(f"A refusal of {text!r} is not an IllegalMove"):
            try:
                self.game.play(seat, text)
            except IllegalMove as refusal:
                _require(refusal.cause.strip(), f"The refusal of {text!r} has no cause")
            else:
                raise Fault(f"A move that is not offered is accepted: {seat}, {text!r}")

    def check_secrets(self, sights):
        game, random = self.game, self.random
        for seat, sight in sights.items():
            other = game.copy()
            other.position.chance = Chance(f"other {random.random()}", game.position.chance.count)
            self.profile.change_secrets(other, seat, random)
            _require(_sight(other, seat) == sight, f"A secret shows to seat {seat}")
            if seat is None:
                continue
            seed = random.randrange(1000)
            with _or_fault("The game cannot be imagined"):
                imagined, alike = game.imagine(seat, seed), other.imagine(seat, seed)
            _require(_sight(imagined, seat) == sight, f"Seat {seat} imagines another view")
            _require(imagined.record() == alike.record(), f"Seat {seat} imagines from a secret")
            self.check_pieces(imagined)

    def check_twins(self, sights):
        """A copy, a replayed record and a resumed snapshot are the same game, and go on alike."""
        game = self.game
        with _or_fault("The record does not load"):
            record = json.loads(json.dumps(game.record()))
            position = record | {"start": record["snapshot"], "moves": [], "log": []}
            replayed, resumed = (
                records.load(each, lambda _: game.spec) for each in (record, position)
            )
        _require(not replayed.missing, "The record replays to another game")
        _require(
            replayed.record(log=False) == game.record(log=False),
            "The record replays to another game",
        )
        _require(replayed.events() == game.events(), "The record replays to another log")
        for seat, sight in sights.items():
            _require(_sight(resumed, seat) == sight, "The snapshot resumes as another game")
        copy = game.copy()
        _require(_facts(copy) == _facts(game), "A copy is another game")
        for _ in range(LOOK_AHEAD):
            if copy.over:
                break
            _, step = self.next_step(copy, self.random)
            with _or_fault(f"A copy and a loaded game do not go on alike: {step}"):
                for twin in (copy, replayed, resumed):
                    _take(twin, step)
        _require(
            _facts(copy) == _facts(replayed) == _facts(resumed),
            "A copy and a loaded game do not go on alike",
        )
