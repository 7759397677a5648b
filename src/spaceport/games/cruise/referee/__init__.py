"""Which moves are legal, and what playing one sets in motion."""
