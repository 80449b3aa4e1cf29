"""What a student in a class sees."""
