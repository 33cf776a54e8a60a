"""Plays seeded games between bots through the real rules, and reports on their numbers."""
