"""The optional rules. Each changes `FlightRules`, and no other rule names it."""
