"""What stands in for the players’ own words. It is plain text, in the table’s language."""
