"""What is printed in the boxes, as data."""
