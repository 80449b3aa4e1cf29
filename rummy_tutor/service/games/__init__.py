"""A game against computer players: dealing, playing, coaching and reviewing it."""
