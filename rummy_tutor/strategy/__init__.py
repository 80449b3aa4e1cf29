"""The contract solver, move evaluation and the computer players. All work from a `View`."""
