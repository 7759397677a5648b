"""What is stored of a table, as plain data: its status, its history and its keys."""
