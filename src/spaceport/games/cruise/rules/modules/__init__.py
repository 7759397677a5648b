"""Optional rules, one folder each."""
