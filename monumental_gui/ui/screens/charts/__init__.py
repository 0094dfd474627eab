"""The charts of a match."""
