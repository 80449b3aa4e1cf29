"""The rules in a beginner's words, clause by clause, for whatever `Rules` are in force."""
