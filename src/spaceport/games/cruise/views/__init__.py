"""What players see: JSON and words."""
