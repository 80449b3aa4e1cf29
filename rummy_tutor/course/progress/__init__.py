"""What a learner's attempts say: how well they know each skill, and what to go over again."""
