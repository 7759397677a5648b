"""Helpers for the tests of Trucker."""
