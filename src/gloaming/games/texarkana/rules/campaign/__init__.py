"""Sessions and the campaign."""
