"""Monumental's base game, a file to a subject. `turn` is the place to start reading."""
