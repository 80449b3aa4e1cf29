"""What a rule set does differently from its published game, with an exercise for each point."""
