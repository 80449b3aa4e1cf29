"""Reading a class list, however the teacher happens to have it."""
