"""Boards of every variant, as text and as SVG.

The browser draws its own board, and does not download this. Lower packages therefore import it
only inside the methods by which their values draw themselves.
"""

from .picture import Picture, draw

__all__ = ["Picture", "draw"]
