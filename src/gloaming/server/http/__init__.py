"""The HTTP routes, and the built client."""
