"""Finds short records that between them hold all that seeded play comes across."""

import random
from itertools import islice

import spaceport
from spaceport import registry
from support import kept_facts
from support.cruise.play import LaunchingCruise
from support.trucker.table import eager_move

GAMES = {"cruise": 60, "trucker": 300}
SEQUEL_MOVES = 50
SETTLED_MOVES = 40
"""An option counts only once it has had some play."""
BOARDS = [
    "class: RING\nlike: II\nlimit: 6\n5 6 7 8 9\n5 .xxx.\n6 xx.xx\n7 xx.xx\n8 .x@x.",
    "class: I\n5 6 7 8 9\n6 .xxx.\n7 xx@xx\n8 xxxxx",
]


def records(limit=None):
    """By name, each record with what this release says of it. `limit` cuts the search short."""
    found = {}
    for name in registry.names():
        for number, game in enumerate(_cover(name, limit or GAMES[name])):
            stops = "-".join(sorted(kept_facts.stops_at(game.snapshot())))
            found[f"{name}-{number}-{stops}".rstrip("-")] = game.record()
        found |= _special(name)
    found |= _against_rachel()
    return {name: _account(record) for name, record in found.items()}


def play_on(game, rng, leaning=None):
    """Weighted random play. Yields after each move or lapse of time."""
    while not game.over:
        if not game.to_move or (game.deadline and rng.random() < 0.005):
            game.advance(game.deadline)
        elif game.spec.name == "trucker":
            seat = rng.choice(game.to_move)
            game.play(seat, eager_move(game, seat, rng))
        else:
            seat = game.to_move[0]
            legal = game.legal_moves(seat)
            weights = LaunchingCruise().weights(game, seat, legal)
            if leaning:
                weights = [x * leaning(move.text) for x, move in zip(weights, legal, strict=True)]
            game.play(seat, rng.choices(legal, weights)[0])
        yield


def _hoarding(move):
    """Sells tickets to one type of guest until the supply of it runs out (GC-21.6)."""
    if move.startswith("sell"):
        return 50 if "adventurous" in move else 0.01
    return 30 if move == "act advertise" else 1


def _played(game, moves=None):
    for _ in islice(play_on(game, random.Random(0)), moves):
        pass
    return game


def _account(record):
    game = spaceport.load(record)
    account = {"record": record, "position": kept_facts.position(game)}
    account["past"] = kept_facts.past(game)
    rest = _played(game.copy()).record()["moves"][len(game.record()["moves"]) :]
    sequel, ending = rest[:SEQUEL_MOVES], rest[SEQUEL_MOVES:]
    account |= {"sequel": sequel, "after": kept_facts.after(game, sequel), "ending": ending}
    kept_facts.after(game, ending)
    return account | {"scores": list(game.scores), "winners": list(game.winners)}


def finished(name, seats, seed, **options):
    bots = [spaceport.bot(name, "easy", seat) for seat in range(seats)]
    return spaceport.play_out(spaceport.new_game(name, seats, seed, options), bots)


def _special(name):
    half = _played(spaceport.new_game(name, 3, "kept"), 150)
    older = half.record() | {"rules": 0}
    if name == "cruise":
        ends = [finished(name, 1, 2), finished(name, 3, 3, bumps="deferred")]
    else:
        ends = [finished(name, 3, 2), finished(name, 5, 3, flights="IC,IV", expansions="another")]
    return {
        f"{name}-imagined": _played(half.imagine(1, "kept"), 30).record(),
        f"{name}-rules-0": older,
        f"{name}-earlier": _played(spaceport.load(older), 30).record(),
        **{f"{name}-finished-{game.seats}": game.record() for game in ends},
    }


def _against_rachel():
    """The search has too few solo games to be sure of meeting every level."""
    (option,) = (each for each in registry.spec("cruise").options if each.name == "rachel")
    return {
        f"cruise-rachel-{level}": _played(
            spaceport.new_game("cruise", 1, level, {"rachel": level}), 200
        ).record()
        for level in (choice.value for choice in option.choices)
    }


def _cover(name, seeds):
    """The shortest game for each mark, unless a longer one that is needed has that mark too."""
    shortest = {}
    for seed in range(seeds):
        rng = random.Random(seed)
        game = _deal(name, seed, rng)
        leaning = _hoarding if game.seats == 4 else None
        for count, _ in enumerate(play_on(game, rng, leaning), 1):
            if game.real_time and count % 10:
                continue
            snapshot = game.snapshot()
            marks = {("stops", tag) for tag in kept_facts.stops_at(snapshot)}
            marks |= {("holds", tag) for tag in kept_facts.held_in(snapshot)}
            if count % 10 and all(x in shortest and shortest[x][0] <= count for x in marks):
                continue  # The other marks take longer to find.
            marks |= set(_fields_in_use(snapshot))
            if count >= SETTLED_MOVES:
                marks |= set(_options_in_use(game, snapshot))
            if better := [x for x in marks if x not in shortest or count < shortest[x][0]]:
                shortest |= dict.fromkeys(better, (count, game.copy(), marks))
    covered, chosen = set(), []
    for mark in sorted(shortest, key=lambda mark: (-shortest[mark][0], mark)):
        if mark not in covered:
            _, game, marks = shortest[mark]
            covered |= marks
            chosen.append(game)
    return chosen[::-1]


def _deal(name, seed, rng):
    spec = registry.spec(name)
    values = {option.name: [choice.value for choice in option.choices] for option in spec.options}
    while True:
        seats = rng.choice(spec.seats)
        options = {option: rng.choice(choices) for option, choices in values.items()}
        if name == "trucker":
            boards = BOARDS if seed % 8 == 0 else []
            classes = ["RING", "I"] if boards else values["flights"]
            options |= {
                "boards": boards,
                "flights": rng.choices(classes, k=1 + (seed % 5 == 0)),
                "expansions": [each for each in values["expansions"] if rng.random() < 0.8],
                "handicap": rng.choices(values["handicap"], k=seats * (seed % 2)),
                "teams": options["teams"] if seats == 4 else "off",
            }
        try:
            return spaceport.new_game(name, seats, seed, options)
        except ValueError:  # These options do not go together.
            continue


def _fields_in_use(value):
    """A field that is lost in decoding shows only where it held something."""
    if isinstance(value, dict):
        if "is" in value:
            for key, part in value.items():
                if part and part not in (-1, {"list": []}):
                    yield "field", value["is"], key
        value = list(value.values())
    for part in value:
        if isinstance(part, dict | list):
            yield from _fields_in_use(part)


def _options_in_use(game, snapshot):
    """In Trucker, each counts once in the yard and once in flight."""
    options = game.record()["options"] | {"seats": str(game.seats)}
    if game.spec.name == "cruise":
        if game.seats > 1:
            del options["rachel"]
    else:
        flown = options["flights"] = options["flights"][snapshot["round"]]
        if flown not in {"IC", "IIC"}:
            del options["splice-losses"]
        options["expansions"] = ",".join(options["expansions"])
    stage = "yard" if snapshot.get("yard") else "play"
    for name, values in options.items():
        for value in [values] if isinstance(values, str) else values:
            yield "option", name, value, stage
