"""What is in the boxes, as data."""
