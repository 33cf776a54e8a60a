"""What each seat is shown and told."""
