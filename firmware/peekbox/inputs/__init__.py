"""The ways to enter answers. An input edits them, and never decodes."""
