"""Gaining Woe, and the three ways to spend it."""
