"""Synthesizes the files of assets/sounds. Run `python -m sounds` in packaging/, with the test extras."""
