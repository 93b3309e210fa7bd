"""`python -m tavla` is the `tavla` command."""

from .cli import main

main()
