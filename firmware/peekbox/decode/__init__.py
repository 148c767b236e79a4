"""Works out the cards from the answers. Nothing here has a clock, a pin or a file."""
