"""Saved games: reading, writing, restoring and autosave."""
