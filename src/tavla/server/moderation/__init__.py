"""Reports, blocks and bots, and all that the operator can do about conduct."""
