"""What is printed on the boards, tiles and cards. `reference/components.md` gives the sources."""
