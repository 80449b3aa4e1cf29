"""What a teacher sees of the class at a glance."""
