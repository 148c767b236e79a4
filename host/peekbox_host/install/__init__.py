"""Finds boards and writes firmware to them."""
