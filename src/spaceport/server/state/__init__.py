"""What is stored of a table, as plain data: its standing, its history and its keys."""
