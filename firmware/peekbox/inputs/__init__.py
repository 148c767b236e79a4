"""Turns presses, and cards at the sensor, into commands and answers. Nothing here decodes."""
