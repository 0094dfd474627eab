"""Trains the expert and the review's chances by self-play. `__main__.py` is the command."""
