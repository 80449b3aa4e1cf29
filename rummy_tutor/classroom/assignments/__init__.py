"""Work that a teacher sets, and how each student is getting on with it."""
