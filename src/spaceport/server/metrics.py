"""What `--metrics` shows to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("spaceport_sockets", "Open WebSockets.")
TABLES = Gauge("spaceport_tables", "Tables in memory.")
MOVE_SECONDS = Histogram("spaceport_move_seconds", "From receiving a move until it is stored.")
REFUSALS = Counter("spaceport_refusals", "Refused requests.", ["status"])
DATABASE_FAILURES = Counter("spaceport_database_failures", "Work that the database failed.")
