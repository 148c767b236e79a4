"""Serves the practice page. Its routes are internal, and change with the page."""
