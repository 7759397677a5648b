"""Hints, reviews and lessons for Galaxy Trucker."""
