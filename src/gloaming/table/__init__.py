"""Seats, the lobby, history, agreement and safety: the same for every game, and free of I/O."""
