"""How big a lesson may be. docs/writing-lessons.md states the same figures."""

FILE_BYTES = 200_000
STEPS = 200
BLOCK_CHARACTERS = 4_000
BLOCK_DEPTH = 3
PROSE_DEPTH = 12
PROSE_PIECES = 20_000
LINE_CHARACTERS = 5_000
CARDS_IN_HAND = 30
FOLDER_FILES = 1_000
