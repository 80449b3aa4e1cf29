"""House rules: a published game, and the settings in which a table differs from it."""
