"""`tavla external`: our engine as GNU Backgammon's external player. See docs/external.md."""
