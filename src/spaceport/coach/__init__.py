"""Help for players: lessons, hints, reviews and practice, made with the engines and the bots."""
