"""Helpers for the tests of Cruise."""
