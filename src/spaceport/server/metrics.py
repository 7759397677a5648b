"""What `--metrics` shows to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("spaceport_sockets", "Open WebSockets.")
TABLES = Gauge("spaceport_tables", "Tables in memory.")
MOVE_SECONDS = Histogram("spaceport_move_seconds", "From a move arriving to its answer.")
REFUSALS = Counter("spaceport_refusals", "Refused requests.", ["status"])
DATABASE_FAILURES = Counter("spaceport_database_failures", "Transactions that failed.")
BOT_FAILURES = Counter("spaceport_bot_failures", "Moves that a bot failed at.", ["game", "level"])
