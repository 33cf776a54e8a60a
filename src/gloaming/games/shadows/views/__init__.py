"""What a seat is shown: its view, its prompt, and the picture of the Web."""
