"""Lessons and exercises: reading, checking and judging them."""
