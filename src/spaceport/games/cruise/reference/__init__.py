"""The numbered rules of Galactic Cruise, as Markdown pages."""
