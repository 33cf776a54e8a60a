"""What people do at a table apart from the game’s own moves. Each verb is beside its offer."""
