"""Every operation that a page can ask for: a caller in, plain data out, committed first."""
