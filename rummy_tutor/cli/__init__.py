"""The `rummy-tutor` command."""
