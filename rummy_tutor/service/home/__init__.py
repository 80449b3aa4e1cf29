"""The home page, and the pages about rules and people that it leads to."""
