"""What each kind of card does, one module an adventure."""
