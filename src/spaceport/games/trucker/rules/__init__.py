"""The rules: all that changes a position."""
