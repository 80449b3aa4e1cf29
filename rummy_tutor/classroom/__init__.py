"""A class: its roster, signing in, and what its teacher and students do together."""
