"""One ship, outside any game: what it is, and what an attack would do to it."""
