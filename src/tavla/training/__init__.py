"""Training the nets by self-play. It needs the `train` extra."""
