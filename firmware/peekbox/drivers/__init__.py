"""Speak to chips."""
