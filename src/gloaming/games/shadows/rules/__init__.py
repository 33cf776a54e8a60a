"""The rules: a file for each part of `rulebook.md`, with each move's offer beside its effect."""
