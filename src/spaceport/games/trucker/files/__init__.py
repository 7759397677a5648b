"""Ships and boards as text, and the tools that study them."""
