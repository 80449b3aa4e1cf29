"""What a learner does, as observable objects with no store, page or widget in them."""
