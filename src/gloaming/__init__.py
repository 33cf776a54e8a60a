"""A self-hosted online table that teaches and referees story games."""
