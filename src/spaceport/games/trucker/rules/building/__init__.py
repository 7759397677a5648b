"""Building, in real time or in turns."""
