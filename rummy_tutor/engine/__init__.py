"""The rules of contract rummy: frozen values and one referee, with no I/O, clock or prose."""
