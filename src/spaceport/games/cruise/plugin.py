"""Where Spaceport finds the parts of Galactic Cruise."""

from typing import Final

from spaceport.registry import Plugin

PLUGIN: Final = Plugin(
    spec=f"{__package__}.game:SPEC",
    reference=f"{__package__}.reference",
    bots=f"{__package__}.bots:LEVELS",
    characters=f"{__package__}.bots.characters:CHARACTERS",
    evaluate=f"{__package__}.bots.evaluation:expected_scores",
    challenges=f"{__package__}.coach.career.scenarios:challenge_named",
    hints=f"{__package__}.coach.hints:advise",
    why_not=f"{__package__}.coach.why_not:explain",
    orders=f"{__package__}.coach.orders:BOOK",
    chapters=f"{__package__}.coach.chapters:Chapters",
    review=f"{__package__}.coach.review",
    retry=f"{__package__}.coach.retry:is_decided",
    lessons=f"{__package__}.coach.lessons:LESSONS",
    achievements=f"{__package__}.coach.achievements:ACHIEVEMENTS",
    puzzles=f"{__package__}.coach.puzzles:BOOK",
    daily=f"{__package__}.coach.daily:DAILY",
    lab=f"{__package__}.lab:ADAPTER",
    routes=f"{__package__}.routes:ROUTERS",
    commands=f"{__package__}.commands:commands",
)
