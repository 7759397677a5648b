"""How much the server takes. docs/hosting.md lists these."""

import time
from typing import Final, NamedTuple

from cachetools import LRUCache

from spaceport.server.refusals import Refused


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGE_BYTES: Final = 64 * 1024
MESSAGE_DEPTH: Final = 16
TEXT_FILE_BYTES: Final = 256 * 1024
GAME_MOVES: Final = 150_000
"""The same for playing, importing and reviewing. A flight of four takes up to about 800."""
RECORD_BYTES: Final = 24 * 1024 * 1024
RECORD_DEPTH: Final = 64
RECORD_VIEW_BYTES: Final = 256 * 1024
RECORD_VIEW_SECONDS: Final = 0.5
SOCKETS: Final = 4000
SOCKETS_PER_TABLE: Final = 100
SOCKETS_PER_ADDRESS: Final = 200
TABLES_IN_MEMORY: Final = 1000
TABLES_STORED: Final = 100_000
CHAT_LINES: Final = 2000
TOKENS_PER_SEAT: Final = 20
LINKS_PER_PLAYER: Final = 20
PLAYERS: Final = 100_000
DEVICES_PER_PLAYER: Final = 20
FINISHED_LISTED: Final = 200
LISTINGS_READ: Final = 200
LISTINGS_READ_PER_MAKER: Final = 20
PERSONAL_LINKS: Final = 100
BELONGINGS: Final = 50
BELONGINGS_BYTES: Final = 2 * 1024 * 1024
INVITATIONS_PER_TABLE: Final = 20
LEAGUE_MEMBERS: Final = 100
LEAGUES_PER_PLAYER: Final = 30
RATED_WAIT_SECONDS: Final = 3 * 24 * 3600
"""How long a rated game waits for a move before a rival may have a bot make it."""
SEEN_EVERY_SECONDS: Final = 600
SILENCE_SECONDS: Final = 30
"""How long a client may take to say hello, to send a body, or to accept a message."""
BACKUP_CHECK_SECONDS: Final = 120
BRIEFING_SECONDS: Final = 30
ANSWER_SECONDS: Final = 600
"""The least that a proposal to resume waits before silence counts as a yes."""
THINKING_SECONDS: Final = 60
TRIALS_QUEUED: Final = 8
SCENES_AT_A_TIME: Final = 32
REVIEWS_AT_ONCE: Final = 8
REVIEW_SECONDS: Final = 600
"""For each 10,000 moves."""
UNASKED_SECONDS: Final = 10
"""A review that nobody asks after for so long is dropped."""
ALERT_TICK_SECONDS: Final = 0.5
ALERT_SECONDS: Final = 20
"""How long a push service, the mail server or the chat channel may take to answer."""
FIRST_RETRY_SECONDS: Final = 5
AWAY_SECONDS: Final = 5
"""How long a player must have been gone from a table before an alert follows them."""
CLOCK_LOW_SHARE: Final = 0.25
CONFIRMATIONS: Final = 200
CONFIRMATIONS_PER_MAILBOX: Final = 3
"""Both are for a day."""

REQUESTS_PER_ADDRESS: Final = Rate(1000, 100)
TABLES_PER_ADDRESS: Final = Rate(60, 0.1)
SIGN_INS_PER_ADDRESS: Final = Rate(60, 0.1)
CHANGES_PER_PLAYER: Final = Rate(300, 5)
EXPORTS_PER_PLAYER: Final = Rate(5, 1 / 60)
CONFIRMATIONS_PER_CALLER: Final = Rate(5, 1 / 600)
BACKUPS: Final = Rate(5, 1 / 60)
INVITATIONS_PER_PLAYER: Final = Rate(60, 1 / 60)
NEW_LEAGUES_PER_PLAYER: Final = Rate(10, 1 / 3600)
RESULTS_PER_ADDRESS: Final = Rate(120, 5)
TRIALS_PER_ADDRESS: Final = Rate(60, 0.2)
REVIEWS_PER_ADDRESS: Final = Rate(20, 1 / 60)
PUZZLE_MOVES_PER_ADDRESS: Final = Rate(300, 5)
HINTS_PER_ADDRESS: Final = Rate(60, 2)
MESSAGES_PER_SOCKET: Final = Rate(1000, 200)
CHAT_PER_SEAT: Final = Rate(20, 0.5)
CHANGES_PER_SEAT: Final = Rate(60, 0.2)
"""Of standing orders, and proposals and their answers."""
CATCH_UPS_PER_SEAT: Final = Rate(20, 0.2)
_CALLERS_REMEMBERED: Final = 10_000


class Throttle:
    """A token bucket for each caller."""

    def __init__(self, rate: Rate, what: str) -> None:
        self._rate = rate
        self._what = what
        self._buckets: LRUCache[object, tuple[float, float]] = LRUCache(_CALLERS_REMEMBERED)

    def take(self, caller: object = None) -> None:
        now, (burst, per_second) = time.monotonic(), self._rate
        left, then = self._buckets.get(caller, (burst, now))
        left = min(burst, left + (now - then) * per_second)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        if left < 1:
            raise Refused(429, f"Too many {self._what} in a short time. Wait a little.")
