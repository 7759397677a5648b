"""The other processes: workers that think, and peers that serve the same tables."""
