"""The tables by which players are called to their tournaments."""
