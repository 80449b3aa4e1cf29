"""What a class's teacher sees."""
