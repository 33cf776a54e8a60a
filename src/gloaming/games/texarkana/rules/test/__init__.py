"""A test, from the Dealer’s call to the reveal."""
