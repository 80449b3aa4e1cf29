"""Exercises as values, and their judge. Nothing here knows where an exercise came from."""
