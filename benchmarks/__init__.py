"""Measurements. docs/measurements.md gives their commands and results."""
