"""The course and the practice room."""
