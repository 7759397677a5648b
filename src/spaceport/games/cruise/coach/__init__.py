"""Hints, reviews and lessons for Galactic Cruise."""
