"""The campaign: jobs on a map, which pay for the licences that further jobs need."""
