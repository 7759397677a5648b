"""The expansions' tiles that ask their owner something. `hooks` says when."""
