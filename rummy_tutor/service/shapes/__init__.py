"""Data as the front end draws it, shared by several pages."""
