"""The games that come with Spaceport. Each registers its `plugin.py` by entry point."""
