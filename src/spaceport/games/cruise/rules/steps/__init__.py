"""The rules, as the steps that a turn is made of, by topic."""
