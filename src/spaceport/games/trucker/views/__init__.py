"""What players see, as JSON."""
