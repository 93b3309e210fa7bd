"""Boards of every variant, as text and as SVG.

The browser draws its own board, and does not download this. The values of lower packages draw
themselves through `tavla.rules.library`.
"""

from .picture import Picture, draw

__all__ = ["Picture", "draw"]
