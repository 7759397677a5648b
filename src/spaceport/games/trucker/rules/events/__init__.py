"""What happened, as typed data with a rule id and a sentence."""
