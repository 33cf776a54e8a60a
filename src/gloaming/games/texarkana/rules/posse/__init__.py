"""The Posse and the deck."""
