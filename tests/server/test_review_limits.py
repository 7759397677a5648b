import asyncio
from types import SimpleNamespace

import pytest

from spaceport.server import limits
from spaceport.server.api.coach.review import _ReviewQueue
from spaceport.server.refusals import Refused
from support.finished import idled


class Inline:
    """Workers that do each job at once, in this process."""

    jobs = 0

    async def run(self, work, *arguments):
        self.jobs += 1
        return work(*arguments)


def with_queue(visit):
    """`visit` gets a way to ask for a seat's review. Gives the number of jobs that were run."""
    summary = SimpleNamespace(over=True, seats=[])
    workers, table = Inline(), SimpleNamespace(id="table", game=idled("trucker"), summary=summary)

    async def main():
        queue = _ReviewQueue(workers)
        await visit(lambda seat: queue.ask(table, seat, "192.0.2.1"))

    asyncio.run(main())
    return workers.jobs


def test_a_review_that_nobody_asks_after_stops_at_once_and_can_be_started_again(monkeypatch):
    monkeypatch.setattr(limits, "UNASKED_SECONDS", 0)

    async def visit(ask):
        for _ in range(2):
            assert ask(0).review is None
            await asyncio.sleep(0)

    assert with_queue(visit) == 2


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("REVIEWS_AT_ONCE", 0, "Too many games are being reviewed"),
        ("REVIEWS_PER_ADDRESS", limits.Rate(0, 0), "Too many reviews"),
        ("REVIEW_SECONDS", 0, "takes too long"),
    ],
)
def test_each_limit_is_named(monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)

    async def visit(ask):
        ask(0)
        await asyncio.sleep(0)
        ask(0)

    with pytest.raises(Refused, match=cause):
        with_queue(visit)
