"""The expansions' tiles that ask their owner something. `triggers` says when."""
