"""The tables of seeks."""
