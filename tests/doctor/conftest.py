from support.computer import computer  # noqa: F401
