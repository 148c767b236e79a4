"""The firmware. It runs on the board and on CPython, and all of it is internal."""
