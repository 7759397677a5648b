"""Ship classes, and how the squares of their boards touch."""
