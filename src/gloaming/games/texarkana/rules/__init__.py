"""The rules, by the chapters of `rulebook.md`. Each move’s offer stands beside its effect."""
