"""Runs a show: keeps its state, and decides what is to be said about it."""
