"""Where a notification may be sent. A device names the address, so it is never simply believed."""

from __future__ import annotations

import re

_KNOWN_ORIGINS = (
    r"https://fcm\.googleapis\.com",  # Chrome, and most browsers that are built on it
    r"https://jmt17\.google\.com",  # Chromium
    r"https://updates\.push\.services\.mozilla\.com",  # Firefox
    r"https://[a-z0-9-]+\.push\.apple\.com",  # Safari
    r"https://[a-z0-9-]+\.notify\.windows\.com",  # Edge
)
_PATH = r"/[A-Za-z0-9_.~%:/?&=+-]+"


def is_push_service(endpoint: str, test_origin: str = "") -> bool:
    """Return whether an address is at a browser's push service. A test's takes their place."""
    origins = [re.escape(test_origin)] if test_origin else _KNOWN_ORIGINS
    return any(re.fullmatch(origin + _PATH, endpoint) for origin in origins)
