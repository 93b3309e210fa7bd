"""Daily games: the list of a player's own, and the notifications that call him to them."""
