"""Bots to start from. docs/lab.md says how to run them."""
