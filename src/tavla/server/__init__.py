"""The HTTP server."""

from .site import create_app

__all__ = ["create_app"]
