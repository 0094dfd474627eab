"""The charts of a match, and the records of finished ones. It names no game and no module."""
