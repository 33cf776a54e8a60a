"""What stands in for players' words."""
