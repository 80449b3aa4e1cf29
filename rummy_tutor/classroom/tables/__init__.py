"""Shared tables: students playing each other, with no process in charge of any table."""
