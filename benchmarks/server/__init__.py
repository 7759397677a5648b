"""The server under load and under kills, on loopback."""
