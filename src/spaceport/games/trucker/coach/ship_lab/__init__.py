"""Studying a Galaxy Trucker ship: its figures, its exact odds and its trial flights."""
