"""What the box does when it is not performing. Each is loaded only when it is entered."""
