"""The friendly surface: games with a log, undo and computer turns; files; simulation."""
