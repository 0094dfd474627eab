"""The Workshop, in which packs are made. `workshop.py` is the place to start reading."""
