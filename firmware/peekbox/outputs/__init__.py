"""Pace the screen and the motor."""
