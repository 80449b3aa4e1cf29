"""One position shown to the whole class, and a question about it."""
