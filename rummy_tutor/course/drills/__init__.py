"""Endless exercises, each a moment from a round that computer players really played."""
