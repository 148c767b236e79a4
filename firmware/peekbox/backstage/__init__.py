"""What the box does outside a show: the menu, its pages and the fault screen."""
