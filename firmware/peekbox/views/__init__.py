"""Draw frames, without clock or bus."""
