"""peekbox on the laptop."""
