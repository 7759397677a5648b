"""Tables in memory, and all that people, bots and clocks do to them."""
