"""What every game shares: the Game contract, moves, events, chance, records and errors."""
