"""The cards as a table: its columns, and how typed and pasted text becomes their values."""
