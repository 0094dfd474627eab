"""The map, and all that stands on it."""
