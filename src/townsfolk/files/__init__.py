"""Users' files: one way to read text and tables, and one way to write anything."""
