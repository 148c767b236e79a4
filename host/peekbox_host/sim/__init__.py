"""Runs a bundle on fake pins, a fake clock and a fake I2C bus."""
