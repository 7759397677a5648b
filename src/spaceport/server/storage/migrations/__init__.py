"""Alembic's scripts. A file in versions/ is named after its revision, in order."""
