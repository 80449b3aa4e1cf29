"""The Voilà launcher."""
