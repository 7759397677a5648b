"""When each tip first matters. The built page's own triggers are given the lessons' real views."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

import spaceport
from spaceport.coach.lessons import find
from spaceport.coach.lessons.script import LEARNER, Play, Step, plays, you
from spaceport.coach.lessons.session import LessonSession
from spaceport.games.cruise.coach.lessons.positions import arranged, give_cards
from spaceport.games.trucker.coach.lessons.positions import (
    NEXT_CARD,
    PLAIN_SHIP,
    RIVAL,
    behind,
    building,
    card,
    flight,
)

pytestmark = pytest.mark.browser

ASSETS = Path(spaceport.__file__).parent / "server" / "static" / "assets"
MATTERING = """async ([path, json]) => {
    const { tips } = Object.values(await import(path)).find((each) => each.tips);
    const { catalogue, moments } = JSON.parse(json);
    const idsAt = (moment) =>
        tips.filter((tip) => tip.matters({ ...moment, catalogue, seat: 0 })).map(({ id }) => id);
    return JSON.stringify([tips.map(({ id }) => id), moments.map(idsAt)]);
}"""
START = "the start"

FIRST = {
    "cruise": {
        "other-actions": {
            "first-development": START,
            "first-blueprint": "develop food E12",
            "gain-resources": "place worker L4",
            "refill-silo": "place worker L4",
            "storage": "act gain-resources",
            "purchase-supplies": "place worker L2",
            "hire-expert": "act hire-expert",
            "refill-agendas": "fund money",
        },
        "first-launch": {
            "acquire-blueprints": "place worker L2",
            "resetting": "act acquire-blueprints",
            "build-segments": "act build-segments",
            "playing-cards": "act build-segments",  # The card in hand makes segments cheaper.
            "borrowing": "act build-segments",
            "schedule-cruise": "place worker L5",
            "advertise": "place worker L5",
            "tokens": "schedule slot3",
            "last-minute": "launch ship1 worker",
            "cashing-in": "board family ticket",
        },
        "first-voyage": {
            "acquire-ship": "act acquire-ship",
            "build-development": "place worker L1",
            "draw-agendas": "act draw-agendas",
            "goals": "pick titanium-framing",  # One more upgraded destination would do.
        },
        "free-moves": {"blueprint-limit": "end"},
        "six-cards": {"card-limit": "end"},
        "last-year": {
            "last-round": "end",
            "final-scoring": "Everyone comes home",
            "jumps": "The final jump",
        },
        "small-tables": {"neutral-player": "place worker L4", "rachel": "end"},
    },
    "trucker": {
        "building": dict.fromkeys(("turning", "setting-aside", "hourglass", "looks"), START),
        "extra-time": {"extra-time": START, "doubles": "The second die"},
        "first-flight": {
            "open-space": "card 1",
            "no-engines": "card 1",
            "giving-up": "cell 8,7",
            "planets": "card 2",
            "smugglers": "card 3",
            "meteoric-swarm": "card 4",
        },
        "raiders": {
            "abandoned-station": "card 1",
            "abandoned-ship": "card 2",
            "no-humans": "accept",
            "slavers": "card 3",
            "pirates": "card 4",
            "breaking-apart": "Breaking apart",
        },
        "hazards": {
            "stardust": "card 1",
            "combat-zone": "card 2",
            "epidemic": "card 3",
            "sabotage": "card 4",
        },
        "intruders": {
            "open-space-with-meteors": "card 1",
            "predators": "card 2",
            "commandos": "card 3",
        },
        "falling-behind": {"lapped": "card 1"},
        "learning": {},
    },
}
"""By script, each tip and what brings it: the learner's move, a card, or else the step's others."""


def script(start, *cues):
    steps = (Step("", "", "", sum(cues, ())),)
    return replace(find("first-launch"), start=start, steps=steps)


def twenty_days_behind(*kinds, **options):
    ships = ("7,7 pilot 3333; 6,7 cabin 2121; 7,8 engine 1000", PLAIN_SHIP)
    return behind(flight(ships, [card(kind) for kind in kinds], **options), RIVAL, days=-20)


SCRIPTS = {
    "six-cards": script(
        partial(
            arranged, partial(give_cards, names="pivot windfall overtime benefactor connections")
        ),
        you("meeting; done; end"),
    ),
    "building": script(partial(building, "I", ("", ""))),
    "falling-behind": script(partial(twenty_days_behind, "open-space"), NEXT_CARD),
    "learning": script(
        partial(twenty_days_behind, "open-space", "abandoned-ship", learning="on"),
        NEXT_CARD * 2,
        plays(RIVAL, "pass") + you("accept"),
    ),
}


def scenes(lesson):
    """Each position that is shown, with what led to it."""
    for number, step in enumerate(lesson.steps):
        sitting = LessonSession(lesson, number)
        yield from ((step.title if number else START, scene) for scene in sitting.scenes)
        for cue in step.script:
            if isinstance(cue, Play) and cue.seat == LEARNER:
                sitting.play(cue.move)
                yield from ((cue.move, scene) for scene in sitting.scenes)


def moments(name):
    told = None
    for cause, game in scenes(SCRIPTS.get(name) or find(name)):
        view, log = game.view(LEARNER), game.log()
        new, told = log[told:] if told is not None else [], len(log)
        turned = any(line["type"] == "CardTurned" for line in new)
        moment = {"view": view, "offers": list(game.offers(LEARNER)), "newEvents": new}
        yield f"card {len(view['flight']['turned'])}" if turned else cause, moment


def test_each_tip_comes_when_it_first_matters(page, server):
    page.goto(server.url)
    first = {}
    for game, scripts in FIRST.items():
        a_tip = {"cruise": "first-development", "trucker": "breaking-apart"}[game].encode()
        (chunk,) = (each for each in ASSETS.glob("*.js") if a_tip in each.read_bytes())
        catalogue = spaceport.new_game(game, 2, 0).spec.catalogue()
        for name, expected in scripts.items():
            causes, shown = zip(*moments(name), strict=True)
            given = json.dumps({"catalogue": catalogue, "moments": shown})
            tips, due = json.loads(page.evaluate(MATTERING, [f"/assets/{chunk.name}", given]))
            latest_first = reversed(list(zip(causes, due, strict=True)))
            first[name] = {tip: cause for cause, ids in latest_first for tip in ids}
            assert {tip: first[name].get(tip) for tip in expected} == expected
        assert sorted(tips) == sorted(tip for expected in scripts.values() for tip in expected)

    def at_the_start(name):
        return {tip for tip, cause in first[name].items() if cause == START}

    assert at_the_start("other-actions") == {"first-development"}
    assert at_the_start("first-launch") == set()
    assert at_the_start("building") == set(FIRST["trucker"]["building"])
    # The learning flight has no hourglass and nothing set aside, and nobody leaves it.
    assert set(first["learning"]) == {"turning", "looks", "open-space", "abandoned-ship"}
