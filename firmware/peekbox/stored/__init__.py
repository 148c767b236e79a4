"""Checks and opens what is kept in flash. docs/formats.md describes the bytes."""
