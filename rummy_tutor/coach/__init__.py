"""Everything said to the learner, from what their seat can see."""
