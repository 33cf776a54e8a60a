"""Tells players who are elsewhere that the table waits for them, by Web Push and Apprise."""
