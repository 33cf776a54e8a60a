FIRST_GAMES = ("shadows", "texarkana")
"""For tests that need a long game, with secrets, scenes, bots and orders. Not every game is."""
