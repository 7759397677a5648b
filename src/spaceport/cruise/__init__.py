"""Galactic Cruise."""
