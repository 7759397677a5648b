"""The numbered rules of Galaxy Trucker, as Markdown pages."""
