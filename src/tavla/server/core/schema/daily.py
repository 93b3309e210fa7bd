"""The tables of daily games and their notifications."""
