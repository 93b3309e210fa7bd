"""Tests of the page in Firefox and WebKitGTK, through Selenium."""
