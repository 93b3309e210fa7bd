"""Teaching the game: lessons, reviews with their reasons, and puzzles."""
