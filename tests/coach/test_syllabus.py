"""The whole of each game is taught."""

import pytest

from spaceport.coach.lessons import every, find
from spaceport.coach.lessons.script import LEARNER, Play
from spaceport.coach.lessons.session import LessonSession

TOPICS = {
    "cruise": {
        "the first development": "GC-3.28",
        "the first blueprint": "GC-3.29",
        "company goals": "GC-24.2",
        "a card's ability": "GC-19.1",
        "a card's resource": "GC-19.3",
        "cashing in": "GC-25.6",
        "last-minute boarding": "GC-20.9",
        "the limits": "GC-8.4",
        "resetting the offer": "GC-8.6",
        "borrowing": "GC-14.10",
        "the kinds of token": "GC-7.6",
        "the last turn": "GC-27.4",
        "the jumps": "GC-27.5",
        "final scoring": "GC-28.1",
        "the neutral player": "GC-29.4",
        "Rachel": "GCS-4.3",
    },
    "trucker": {
        "turning a tile": "GT-3.7",
        "setting aside": "GT-3.11",
        "the hourglass": "GT-6.3",
        "its last run": "GT-6.4",
        "breaking apart": "GT-12.3",
        "no humans": "GT-21.2",
        "no engines": "GT-21.3",
        "being lapped": "GT-21.4",
        "giving up": "GT-21.1",
        "the prize for looks": "GT-22.5",
        "extra time": "LM-8.3",
        "doubles": "LM-11.8",
    },
}
RELEASED = {
    "first-launch": 15,
    "first-voyage": 13,
    "advancements": 7,
    "accommodations": 6,
    "connectors": 8,
    "first-ship": 10,
    "first-flight": 12,
    "splice": 7,
    "torus": 7,
    "fleet": 7,
}
"""Browsers keep a place as a lesson's name and a step's number."""


def course(game):
    return [lesson for lesson in every() if lesson.game == game]


def steps(game):
    return [step for lesson in course(game) for step in lesson.steps]


def test_the_learner_takes_each_of_cruises_actions():
    cues = [cue for step in steps("cruise") for cue in step.script if isinstance(cue, Play)]
    actions = find("first-launch").start().spec.catalogue()["actions"]

    assert len(actions) == 12
    assert {f"act {each}" for each in actions} <= {x.move for x in cues if x.seat == LEARNER}


def test_each_kind_of_truckers_cards_is_turned():
    cards = find("connectors").start().spec.catalogue()["cards"]
    turned = set()
    for lesson in course("trucker"):
        for number in range(len(lesson.steps)):
            flight = LessonSession(lesson, number).game.view(LEARNER)["flight"]
            turned.update(cards[card]["kind"] for card in (flight["turned"] if flight else ()))

    assert turned == {card["kind"] for card in cards}


@pytest.mark.parametrize("game", TOPICS)
def test_each_other_topic_has_a_step(game):
    taught = {step.rule for step in steps(game)}

    assert [topic for topic, rule in TOPICS[game].items() if rule not in taught] == []


@pytest.mark.parametrize("game", TOPICS)
def test_the_first_lessons_come_first_and_mention_hints(game):
    groups = [lesson.group for lesson in course(game)]
    first = [step.text for each in course(game) if each.group == "first" for step in each.steps]

    assert groups == sorted(groups, key=("first", "further", "expansions").index)
    assert any("light bulb" in text and "hints" in text for text in first)


def test_a_saved_place_still_names_its_step():
    assert {name: len(find(name).steps) for name in RELEASED} == RELEASED
