"""The rules: which moves are legal, and what playing one does."""
