"""Rachel, the solo opponent. She follows her cards, and says why she did what she did."""
