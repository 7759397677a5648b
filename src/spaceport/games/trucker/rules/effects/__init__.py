"""What cards do to a ship: its cargo, crew, tiles, cells and place on the track."""
