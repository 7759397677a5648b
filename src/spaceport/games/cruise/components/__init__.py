"""What is printed on the boards, tiles and cards. `reference/components.md` gives the sources.

Saves hold the components' numbers and ids, so none is ever changed or reused.
"""
