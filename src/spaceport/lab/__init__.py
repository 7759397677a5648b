"""Tools for people who study these games."""
