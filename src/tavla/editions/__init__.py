"""The built site, configured for a host and branded for an audience. Not a public API."""

from .addresses import Links, checked_links, checked_server
from .branding import Ads, Hosting, branded_files, export, policy_for, site_folder
from .edition import NAMES, Edition, edition_named

__all__ = [
    "NAMES",
    "Ads",
    "Edition",
    "Hosting",
    "Links",
    "branded_files",
    "checked_links",
    "checked_server",
    "edition_named",
    "export",
    "policy_for",
    "site_folder",
]
