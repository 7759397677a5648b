"""The adventures. A module holds the rules, the text and the cards of the kinds it declares."""
