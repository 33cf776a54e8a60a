"""Saves: one table as a portable file, written out and checked on its way in."""
