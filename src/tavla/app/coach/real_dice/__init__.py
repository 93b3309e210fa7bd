"""Real dice: a match whose rolls and plays the player enters himself."""
