"""Monumental. `turn` is the place to start reading."""
